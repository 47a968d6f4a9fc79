import type { SixesLevel } from "@tilecade/level-format";
import type { SixesAction, SixesEvent, SixesView } from "@tilecade/sixes-core";
import type { Table, TableNews } from "../table.ts";

export type SixesTable = Table<SixesLevel, SixesAction, SixesView, SixesEvent>;
export type TableEvent = SixesEvent | TableNews;

/** Short enough to read out to a friend. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
