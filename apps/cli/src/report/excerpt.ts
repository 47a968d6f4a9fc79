import type { Position } from "@tilecade/level-format";
import { colours } from "./colours.ts";

const WIDTH = 100;

/** Some lines of a file, by their numbers from 1. */
export type Lines = Readonly<Partial<Record<number, string>>>;

/** The lines that excerpts of these places show. */
export function linesNear(all: readonly string[], places: readonly Position[]): Lines {
  const numbers = places.flatMap(({ line }) =>
    line + 1 === all.length && all[line] === "" ? [line - 1, line] : [line - 1, line, line + 1],
  );
  return Object.fromEntries(numbers.map((number) => [number, all[number - 1]]));
}

/** A line of a file between its neighbours, with a mark under one column. */
export function excerpt(lines: Lines, { line, column }: Position, paint: (text: string) => string): string {
  const start = column > WIDTH - 10 ? column - WIDTH / 2 : 0;
  const gutter = (label: string): string => colours.dim(`  ${label.padStart(String(line + 1).length + 1)} |`);
  const rows: string[] = [];
  for (let number = Math.max(1, line - 1); number <= line + 1; number++) {
    const text = lines[number];
    if (text === undefined) continue;
    // One stand-in for each hidden character, so that the mark stays under its column.
    const shown = text
      .slice(start, start + WIDTH)
      .replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, (c) => (c === "\t" ? "→" : "�"));
    rows.push(`${gutter(String(number))} ${shown}${text.length > start + WIDTH ? "…" : ""}`);
    if (number === line) rows.push(`${gutter("")} ${blanksUnder(shown, column - 1 - start)}${paint("^")}`);
  }
  return rows.map((row) => `${row}\n`).join("");
}

/** On a terminal, the letters of East Asia take two columns and accents none. */
function blanksUnder(text: string, length: number): string {
  const before = text.slice(0, length).padEnd(length);
  const wide = /[\u3000-\u9FFF\uAC00-\uD7A3\uFF01-\uFF60]/g;
  return " ".repeat(before.replace(/\p{Mn}/gu, "").replace(wide, "  ").length);
}
