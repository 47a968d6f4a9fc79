import type { Cell, WalljLevel } from "@tilecade/level-format";
import type { Replay } from "@tilecade/replay";
import { RADIUS, wallj, type Bomb } from "@tilecade/wallj-core";
import { stepsOf } from "@tilecade/replay/internal";
import { centreOf, disk, INK, label, polyline, sheet, tag, tiles } from "./svg.ts";

const TRAILS = ["#0f7f78", "#8a3fc2", "#c2307a", "#2a62c9", "#5f7510"];
/** More would cover the floor. */
const MOST_BENDS = 60;

export function draw(level: WalljLevel, proof: Replay | undefined): string {
  const { rows, width, height, garbage, robot, physics } = level;
  const solution = proof && solutionOf(level, proof);
  const how = proof ? ` · won in ${(proof.lastTick / wallj.tickRate).toFixed(1)} s · bombs show their timers` : "";
  return sheet(level.name || "Wall-J", `Wall-J, ${physics} physics${how}`, { x: width, y: height }, [
    tag("rect", { width, height, fill: "#f5ecd9" }),
    tiles(rows, /W+/g, "#252733"),
    tiles(rows, /T+/g, "#e0393e"),
    tiles(rows, /T/g, "#fff", () => "m.26.25h.48v.08h-.48zm.04.13h.4l-.04.4h-.32z"),
    disk(centreOf(robot), 0.4, "#2f7df0"),
    label("R", centreOf(robot), 0.45, "#fff"),
    ...garbage.map((cell) => disk(centreOf(cell), RADIUS, "#96602f")),
    ...(solution?.trails.map((trail, id) => polyline(trail, TRAILS[id % TRAILS.length] ?? INK, 0.07)) ?? []),
    ...(solution?.bombs.map(
      (bomb) => disk(centreOf(bomb), RADIUS, INK) + label(String(bomb.seconds), centreOf(bomb), 0.55, "#fff"),
    ) ?? []),
  ]);
}

/** Garbage moves straight between events, so those are all that a trail needs. */
function solutionOf(level: WalljLevel, proof: Replay): { bombs: Bomb[]; trails: Cell[][] } {
  const run = wallj.start(level);
  const trails = level.garbage.map((cell) => [centreOf(cell)]);
  let bombs: Bomb[] = [];
  for (const { action, events } of stepsOf(wallj, run, proof)) {
    if (action?.type === "light") bombs = [...run.view().bombs];
    for (const event of events) {
      const bends =
        event.type === "exploded" ? event.pushed : event.type === "bounced" || event.type === "binned" ? [event] : [];
      for (const { id, at } of bends) if ((trails[id]?.length ?? 0) < MOST_BENDS) trails[id]?.push(at);
    }
  }
  return { bombs, trails };
}
