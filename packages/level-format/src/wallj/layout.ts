import type { Cell, Findings } from "../diagnostic.ts";
import { count } from "../text/quote.ts";
import type { SourceMap } from "../text/source-map.ts";

type Rows = readonly string[];

const isOpen = (tile: string | undefined): boolean => tile === " " || tile === "G" || tile === "R";

function sidesOf({ x, y }: Cell): Cell[] {
  return [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ];
}

/** Reports each gap in the border once, at its first tile. */
export function checkBorder(rows: Rows, source: SourceMap, findings: Findings): void {
  const isGap = ({ x, y }: Cell): boolean => {
    const row = rows[y] ?? "";
    return isOpen(row[x]) && (x === 0 || y === 0 || x === row.length - 1 || y === rows.length - 1);
  };
  for (const gap of regionsOf(rows, isGap)) {
    const message =
      gap.length === 1
        ? "The border is open here. Close it with a wall (W) or a trash can (T)."
        : `The border is open for ${gap.length} tiles from here. Close it with walls (W) or trash cans (T).`;
    findings.error("wallj/unbounded", message, source.cell(gap[0]));
  }
}

/** Reports floor that is cut off from the rest, and cans that the rest does not touch. */
export function checkReach(rows: Rows, source: SourceMap, findings: Findings): void {
  const tileAt = ({ x, y }: Cell): string | undefined => rows[y]?.[x];
  // An unknown tile has its own error. It might have been floor, so it joins what it touches.
  const regions = regionsOf(rows, (cell) => !"WT".includes(tileAt(cell) ?? "W")).filter((region) =>
    region.some((cell) => isOpen(tileAt(cell))),
  );
  const [main, ...cutOff] = regions.toSorted((a, b) => b.length - a.length);
  for (const region of cutOff) {
    const message =
      `The floor here (${count(region.length, "tile")}) is cut off from the rest, and the robot cannot walk ` +
      "diagonally. Open a way to it, or fill it with walls (W).";
    findings.error("wallj/split-interior", message, source.cell(region[0]));
  }
  const reached = new Set(main?.map(keyOf));
  const isLoneCan = (cell: Cell): boolean =>
    tileAt(cell) === "T" && !sidesOf(cell).some((side) => reached.has(keyOf(side)));
  for (const cans of regionsOf(rows, isLoneCan)) {
    const message =
      cans.length === 1
        ? "No side of this trash can touches the floor. Move it beside the floor, or make it a wall (W)."
        : `No side of these ${cans.length} trash cans touches the floor. Move them beside it, or make them walls (W).`;
    findings.error("wallj/unreachable", message, source.cell(cans[0]));
  }
}

/** Wider than any grid, so that a cell just outside has a key of its own. */
const KEY_STRIDE = 1024;

const keyOf = ({ x, y }: Cell): number => y * KEY_STRIDE + x;

/** The groups of cells that belong and are joined side to side, each with its first cell in reading order first. */
function regionsOf(rows: Rows, belongs: (cell: Cell) => boolean): [Cell, ...Cell[]][] {
  const seen = new Set<number>();
  const claim = (cell: Cell): boolean => {
    if (!belongs(cell) || seen.has(keyOf(cell))) return false;
    seen.add(keyOf(cell));
    return true;
  };
  const regions: [Cell, ...Cell[]][] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!claim({ x, y })) continue;
      const region: [Cell, ...Cell[]] = [{ x, y }];
      for (const cell of region) region.push(...sidesOf(cell).filter(claim));
      regions.push(region);
    }
  });
  return regions;
}
