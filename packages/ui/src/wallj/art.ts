import { at, box, disk, label, line, shape, type Area, type Pen } from "../paint.ts";
import { readTokens } from "../palette.ts";

// All of it is painted in tiles. Things that move are painted round the origin.

const TOKENS = [
  "floor",
  "floor-alt",
  "wall",
  "wall-top",
  "can",
  "garbage",
  "robot",
  "bomb",
  "blast",
  "push",
  "shelter",
] as const;

export type Palette = Record<(typeof TOKENS)[number], string>;

export function readPalette(element: Element): Palette {
  return readTokens(element, "wallj", TOKENS);
}

/** `tileAt` gives nothing outside the grid. */
export function paintBoard(
  pen: Pen,
  palette: Palette,
  area: Area,
  tileAt: (x: number, y: number) => string | undefined,
): void {
  const isFloor = (x: number, y: number): boolean => !"WT".includes(tileAt(x, y) ?? "W");
  const isWall = (x: number, y: number): boolean => tileAt(x, y) === "W";
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++) {
      if (isFloor(x, y)) {
        box(pen, [x, y, 1, 1], 0, (x + y) % 2 === 0 ? palette.floor : palette["floor-alt"]);
        if (!isFloor(x, y - 1)) box(pen, [x, y, 1, 0.16], 0, "#3a280022");
        if (!isFloor(x - 1, y)) box(pen, [x, y, 0.08, 1], 0, "#3a280018");
        continue;
      }
      const outside = (dx: number, dy: number): number => ((tileAt(x + dx, y) ?? tileAt(x, y + dy)) ? 0 : 0.35);
      box(pen, [x, y, 1, 1], [outside(-1, -1), outside(1, -1), outside(1, 1), outside(-1, 1)], palette.wall);
      if (!isWall(x, y)) {
        at(pen, x + 0.5, y + 0.5, () => paintCan(pen, palette));
        continue;
      }
      const corner = (dx: number, dy: number): number => 0.1 + outside(dx, dy) * 0.6;
      const radii = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
      const bordersFloor = [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isFloor(x + dx, y + dy)));
      // Walls deep in the rock stay dim, so that the shape of the room stands out.
      pen.globalAlpha = bordersFloor ? 1 : 0.35;
      box(pen, [x + 0.05, y + 0.05, 0.9, 0.86], radii, palette["wall-top"]);
      pen.globalAlpha = 1;
    }
  }
}

export function paintCan(pen: Pen, palette: Palette): void {
  box(pen, [-0.5, -0.5, 1, 1], 0.12, palette.can);
  box(pen, [-0.5, 0.38, 1, 0.12], [0, 0, 0.12, 0.12], "#00000038");
  shape(pen, "M-.2-.12h.4l-.04.36h-.32z", "#fff");
  line(pen, "M-.23-.2h.46M-.06-.27h.12", 0.07, "#fff");
  line(pen, "M-.065-.03v.18M.065-.03v.18", 0.045, palette.can);
}

export function paintShadow(pen: Pen): void {
  disk(pen, 0.03, 0.07, 0.45, "#2a1c0033");
}

/** A crumpled ball, lopsided so that its spin shows. */
export function paintGarbage(pen: Pen, palette: Palette): void {
  disk(pen, 0, 0, 0.45, palette.garbage);
  disk(pen, 0, 0, 0.45, "#00000055");
  disk(pen, 0, 0, 0.4, palette.garbage);
  shape(pen, "M-.3-.17L-.08-.35.07-.12-.12.03zM.14.02L.35-.06.29.22z", "#ffffff38");
  shape(pen, "M-.12.03L.14.02.1.33-.2.28zM.07-.12L.22-.3.35-.06.14.02z", "#00000026");
  line(pen, "M-.34.06L-.12.03.07-.12.14.02.1.3", 0.03, "#00000055");
}

export function paintBomb(pen: Pen, palette: Palette, seconds: number): void {
  line(pen, "M.33-.33Q.38-.48.5-.45", 0.06, "#8a6a3c");
  line(pen, "M.27-.27L.31-.31", 0.2, palette.bomb);
  disk(pen, 0, 0, 0.45, palette.bomb);
  line(pen, "M-.33-.1A.35.35 0 0 1-.15-.31", 0.055, "#ffffff66");
  label(pen, String(seconds), 0, 0, 0.56, "#fff");
}

/** `look` is the way its eyes turn, each part from -1 to 1. */
export function paintRobot(pen: Pen, palette: Palette, look: { readonly x: number; readonly y: number }): void {
  for (const x of [-0.47, 0.31]) box(pen, [x, -0.22, 0.16, 0.5], 0.07, "#1c2a4d");
  line(pen, "M0-.36V-.5", 0.05, "#1c2a4d");
  disk(pen, 0, -0.52, 0.065, palette.blast);
  disk(pen, 0, 0, 0.41, "#1c2a4d");
  disk(pen, 0, 0, 0.37, palette.robot);
  line(pen, "M-.2-.24A.31.31 0 0 1 .02-.31", 0.04, "#ffffff77");
  at(pen, look.x * 0.05, look.y * 0.05, () => {
    box(pen, [-0.26, -0.15, 0.52, 0.27], 0.135, "#101a36");
    for (const x of [-0.11, 0.11]) box(pen, [x - 0.045 + look.x * 0.03, -0.09, 0.09, 0.15], 0.045, "#a8f1ff");
    line(pen, "M-.07.21Q0 .26.07.21", 0.035, "#101a36");
  });
}
