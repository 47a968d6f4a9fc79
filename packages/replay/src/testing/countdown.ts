import { accept, digestOf, Random, refuse } from "../index.ts";

/** The smallest game: each tick takes a random amount from the level's number, and each `push` takes 10. */
export const countdown = {
  id: "sixes",
  rules: 1,
  tickRate: 2,
  parseAction: (token) =>
    ["push", "quit"].includes(token) ? accept(token) : refuse("test/unknown", "No such action."),
  formatAction: (action) => action,
  start(level, { seed = 0 } = {}) {
    const random = Random.seeded(seed);
    let left = level.start;
    return {
      ticks: 0,
      status: "playing",
      act(action) {
        if (this.status !== "playing" || left <= 10) return refuse("test/late", "Too late.");
        if (action === "quit") this.status = "lost";
        else left -= 10;
        return accept([]);
      },
      tick() {
        if (this.status !== "playing") return [];
        this.ticks++;
        left -= 1 + random.below(3);
        if (left <= 0) this.status = "won";
        return [];
      },
      view: () => left,
      digest: () => digestOf([left]),
    };
  },
};
