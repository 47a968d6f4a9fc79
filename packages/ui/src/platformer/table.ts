import type { PlatformerLevel } from "@tilecade/level-format";
import type { Button, PlatformerAction, PlatformerEvent, PlatformerView } from "@tilecade/platformer-core";
import type { Table, TableNews } from "../table.ts";

export type PlatformerTable = Table<PlatformerLevel, PlatformerAction, PlatformerView, PlatformerEvent>;
export type TableEvent = PlatformerEvent | TableNews;

/** One tick with these buttons held. Only a change is recorded. */
export function tickHolding(table: PlatformerTable, buttons: readonly Button[]): void {
  if (buttons.join() !== table.view.held.join()) table.act({ type: "hold", buttons });
  table.tick();
}
