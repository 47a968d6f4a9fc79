import type { Cell, Place } from "../diagnostic.ts";

/** Where the parts of a draft stand in a file. */
export interface SourceMap {
  readonly cell: (cell: Cell) => Place;
  readonly field: (field: string) => Place;
}

/** The places in a file that our writers make: these header lines, and then the rows. */
export function writtenSource(header: readonly string[]): SourceMap {
  return {
    cell: (cell) => ({ line: header.length + cell.y + 1, column: cell.x + 1, cell }),
    field: (field) => {
      const index = header.findIndex((line) => line.startsWith(`; ${field}:`));
      return { line: Math.max(index, 0) + 1, column: 1, field };
    },
  };
}
