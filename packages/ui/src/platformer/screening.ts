import type { PlatformerLevel } from "@tilecade/level-format";
import { platformer } from "@tilecade/platformer-core";
import { Table } from "../table.ts";
import type { Pass, Screening } from "../watch/screening.ts";
import { count } from "../words.ts";
import { PlatformerScene } from "./scene.ts";
import { soundOut } from "./sounds.ts";

export function screeningOf(level: PlatformerLevel, pass: Pass): Screening {
  const table = new Table(platformer, level);
  table.listen(soundOut);
  return {
    table,
    scene: new PlatformerScene(table, pass),
    pauseSeconds: 0,
    standing: () => `${count(table.view.health, "heart")}, ${count(table.view.coins, "coin")}`,
  };
}
