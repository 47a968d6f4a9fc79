import type { Cell, PlatformerLevel } from "@tilecade/level-format";
import { spikesHangAt } from "@tilecade/level-format/internal";
import { platformer } from "@tilecade/platformer-core";
import type { Replay } from "@tilecade/replay";
import { stepsOf } from "@tilecade/replay/internal";
import { centreOf, disk, label, polyline, sheet, tag, tiles } from "./svg.ts";

/** In tiles. A longer level is wrapped, like the lines of a text. */
const [STRIP, GAP] = [80, 1];
const MOST_POINTS = 20_000;
const DRAGONS = { plain: ["D", "#8f48d6"], wary: ["L", "#1f86b8"], spiked: ["X", "#c22f3d"] } as const;

export function draw(level: PlatformerLevel, proof: Replay | undefined): string {
  const strips = Math.ceil(level.width / STRIP);
  const width = Math.ceil(level.width / strips);
  const route = proof ? routeOf(level, proof) : [];
  const parts = Array.from({ length: strips }, (_, index) => {
    const left = index * width;
    const frame = {
      y: index * (level.height + GAP),
      width,
      height: level.height,
      viewBox: `0 0 ${width} ${level.height}`,
    };
    return tag("svg", frame, drawStrip(level, left, width) + drawRoute(route, left, width));
  });
  const how = proof ? ` · won in ${(proof.lastTick / platformer.tickRate).toFixed(1)} s, along the line` : "";
  const size = { x: width, y: strips * (level.height + GAP) - GAP };
  return sheet(level.name || "Dragon Dash", `Dragon Dash, ${level.width} × ${level.height}${how}`, size, parts);
}

function drawStrip(level: PlatformerLevel, left: number, width: number): string {
  const rows = level.rows.map((row) => row.slice(left, left + width));
  const hanging = rows.map((row, y) =>
    row.replace(/\^/g, (spikes, x: number) => (spikesHangAt(rows, x, y) ? "v" : spikes)),
  );
  const lettered = ({ x, y }: Cell, letter: string, colour: string): string =>
    x < left || x >= left + width
      ? ""
      : disk(centreOf({ x: x - left, y }), 0.48, colour) + label(letter, centreOf({ x: x - left, y }), 0.65, "#fff");
  const ranges = level.patrols
    .filter((patrol) => patrol.right >= left && patrol.left < left + width)
    .map((patrol) =>
      tag("rect", {
        x: patrol.left - left,
        y: patrol.y + 0.8,
        width: patrol.right - patrol.left + 1,
        height: 0.2,
        fill: "#8f48d6",
      }),
    );
  return [
    tag("rect", { width: rows[0]?.length ?? 0, height: level.height, fill: "#dcf1ff" }),
    tiles(rows, /#+/g, "#8a5c3b"),
    tiles(rows, /=+/g, "#c9853a", (length) => `h${length}v.3h${-length}z`),
    tiles(rows, /[?!]+/g, "#d99a52"),
    tiles(hanging, /\^/g, "#565c70", () => "m0 1l.25-.55.25.55.25-.55.25.55z"),
    tiles(hanging, /v/g, "#565c70", () => "l.25.55.25-.55.25.55.25-.55z"),
    tiles(rows, /[O?]/g, "#ffc400", () => "m.5.2a.3.3 0 0 0 0 .6.3.3 0 0 0 0-.6"),
    tiles(rows, /[M!]/g, "#e0293a", () => "m.1.55a.4.4 0 0 1 .8 0h-.28v.35h-.24v-.35z"),
    tiles(rows, /F/g, "#e0293a", () => "m.42 1v-2.5l1.1.5-.95.5v1.5z"),
    ...ranges,
    ...level.dragons.map((dragon) => lettered(dragon, DRAGONS[dragon.kind][0], DRAGONS[dragon.kind][1])),
    lettered(level.start, "S", "#d96300"),
  ].join("");
}

function routeOf(level: PlatformerLevel, proof: Replay): Cell[] {
  const run = platformer.start(level);
  const every = Math.max(2, Math.ceil(proof.lastTick / MOST_POINTS));
  const route: Cell[] = [];
  for (const { action } of stepsOf(platformer, run, proof)) {
    if (action || (run.ticks % every !== 1 && run.status === "playing")) continue;
    const { x, y } = run.view().hero;
    route.push({ x, y: y - 0.4 });
  }
  return route;
}

/** The route may leave a strip and come back. */
function drawRoute(route: readonly Cell[], left: number, width: number): string {
  const stretches: Cell[][] = [[]];
  for (const { x, y } of route) {
    if (x > left - 2 && x < left + width + 2) stretches.at(-1)?.push({ x: x - left, y });
    else if (stretches.at(-1)?.length) stretches.push([]);
  }
  return stretches.map((points) => (points.length > 1 ? polyline(points, "#d96300", 0.14) : "")).join("");
}
