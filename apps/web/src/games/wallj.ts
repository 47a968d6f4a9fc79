import { readWallj } from "@tilecade/level-format";
import { count } from "@tilecade/ui";
import { walljPicture } from "@tilecade/ui/wallj/preview";
import { html } from "lit";
import type { ArcadeGame } from "./game.ts";

export const walljGame: ArcadeGame = {
  campaign: import.meta.glob<string>("../../../../levels/wallj/*.txt", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
  open(content) {
    const { draft, level, diagnostics } = readWallj(content);
    return {
      name: draft?.name ?? "",
      diagnostics,
      playable: level && {
        game: "wallj",
        hash: level.hash,
        kind: level.physics === "drag" ? "Garbage slows down" : "Garbage slides on",
        goal: `Blast ${count(level.garbage.length, "piece")} of garbage into a can with three bombs.`,
        picture: walljPicture(level),
        async load() {
          await import("@tilecade/ui/wallj");
          return (context) => html`<tc-wallj .level=${level} .context=${context}></tc-wallj>`;
        },
      },
    };
  },
};
