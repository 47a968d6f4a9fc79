import type { Cell, Findings } from "../diagnostic.ts";
import { cellsOf } from "../text/cells.ts";
import { count } from "../text/quote.ts";
import type { SourceMap } from "../text/source-map.ts";
import { findStart, floorsOf } from "./start.ts";
import { IMPORTED_TILES } from "./syntax.ts";

/** The tiles that play differently here: their characters, what one is called, and what it becomes. */
const APPROXIMATED = [
  ["S", "brick", "solid, and cannot be broken"],
  ["GKRY", "winged creature", "without wings"],
  ["T", "plant pipe tile", "solid, without the plant"],
  ["*Bb", "cannon tile", "solid, and never firing"],
  ["L", "extra-life block", "a mushroom block"],
  ["12", "invisible block", "empty"],
] as const;

/** Turns the rows of the Mario AI Framework or the Video Game Level Corpus into ours, with one start and one flag. */
export function importRows(given: readonly string[], source: SourceMap, findings: Findings): string[] {
  for (const [characters, noun, outcome] of APPROXIMATED) {
    const [first] = cellsOf(given, characters, 1);
    if (!first) continue;
    const pattern = new RegExp(`[^${characters}]+`, "g");
    const amount = given.reduce((sum, row) => sum + row.replace(pattern, "").length, 0);
    const message = `${count(amount, noun)} (${Array.from(characters).join(" ")}) imported as ${outcome}. A verdict is about this version of the level.`;
    findings.warning("import/approximated", message, source.cell(first));
  }
  const rows = given.map((row) =>
    Array.from(row, (character) => IMPORTED_TILES.get(character) ?? ".")
      .join("")
      .replace(/[SF]/g, "."),
  );
  const put = ({ x, y }: Cell, letter: string): void => {
    rows[y] = `${rows[y]?.slice(0, x) ?? ""}${letter}${rows[y]?.slice(x + 1) ?? ""}`;
  };
  // The framework too takes the last of several.
  const marked = (letter: string): Cell | undefined => {
    const y = given.findLastIndex((row) => row.includes(letter));
    const last = { x: given[y]?.lastIndexOf(letter) ?? 0, y };
    const [first, second] = cellsOf(given, letter, 2);
    if (first && second) {
      findings.warning(
        "import/repeated-mark",
        `There is more than one ${letter}, and only the last counts.`,
        source.cell(first),
      );
    }
    return first && last;
  };

  const givenStart = marked("M");
  if (givenStart) put(givenStart, "S");
  const flag = marked("F") ?? flagIn(rows, (rows[0]?.length ?? 1) - 1);
  put(flag, "F");
  const start = givenStart ?? findStart(rows, flag.x);
  if (start) put(start, "S");
  else {
    const message = "There is no start, and no floor to start on. Put an M where the hero begins.";
    findings.error("platformer/no-start", message, source.cell({ x: 0, y: 0 }));
  }
  return rows;
}

/** The whole column is the goal, so the flag only needs a place where it looks right and replaces nothing. */
function flagIn(rows: readonly string[], x: number): Cell {
  const y = floorsOf(rows, x).find((floor) => rows[floor]?.[x] === ".") ?? rows.findLastIndex((row) => row[x] === ".");
  return { x, y: Math.max(0, y) };
}
