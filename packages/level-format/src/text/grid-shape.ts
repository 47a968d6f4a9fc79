import type { Findings } from "../diagnostic.ts";
import { patternOf } from "./cells.ts";
import { refuseSize, type GridSyntax } from "./grid-file.ts";
import { count, nameCharacter } from "./quote.ts";
import type { SourceMap } from "./source-map.ts";
import { commonest } from "./stray-lines.ts";

export interface GridRules extends GridSyntax {
  /** The namespace of the codes. */
  readonly game: string;
  /** The alphabet in words, to end the sentence "Use …". */
  readonly legend: string;
}

/** Checks what all text grids share. Gives false where there is no grid of a size worth checking further. */
export function checkGridShape(
  rows: readonly string[],
  rules: GridRules,
  source: SourceMap,
  findings: Findings,
): boolean {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width === 0) {
    findings.error("input/empty", `There is no grid. Draw one with ${rules.legend}.`);
    return false;
  }
  if (width > rules.maxWidth || rows.length > rules.maxHeight) {
    refuseSize(`${width} × ${rows.length} tiles`, rules, findings);
    return false;
  }
  // Held against the usual length, one row that is too long is blamed instead of all the others.
  const usual = commonest(rows.map((row) => row.length));
  const onlyTiles = new RegExp(`^${patternOf(rules.alphabet)}*$`);
  rows.forEach((row, y) => {
    if (row.length !== usual) {
      const cure = `${row.length < usual ? "Add" : "Remove"} ${Math.abs(row.length - usual)}`;
      findings.error(
        `${rules.game}/not-rectangular`,
        `This row has ${count(row.length, "tile")} where others have ${usual}. ${cure}.`,
        source.cell({ x: Math.max(0, Math.min(usual, row.length - 1)), y }),
      );
    }
    if (onlyTiles.test(row)) return;
    for (const { 1: character = "", index: x } of row.matchAll(/(.)\1*/gsu)) {
      if (rules.alphabet.includes(character)) continue;
      const message = `${nameCharacter(character)} is not a tile. Use ${rules.legend}.`;
      findings.error(`${rules.game}/unknown-tile`, message, source.cell({ x, y }));
    }
  });
  return true;
}
