import type { PlatformerLevel } from "@tilecade/level-format";
import type { PlatformerView } from "@tilecade/platformer-core";
import { featsDone } from "../feats.ts";
import type { TableEvent } from "./table.ts";

/** Counts what badges are given for, in the current run. */
export class Tally {
  #stomps = 0;
  #hits = 0;

  note({ type }: TableEvent): void {
    if (type === "reset") this.#stomps = this.#hits = 0;
    if (type === "stomped") this.#stomps++;
    if (type === "hurt") this.#hits++;
  }

  featsOfWin({ rows, dragons }: PlatformerLevel, { coins }: PlatformerView): string[] {
    const allCoins = rows.join("").replace(/[^O?]+/g, "").length;
    return featsDone({
      "first-win": true,
      unhurt: this.#hits === 0 && dragons.length >= 5,
      stomper: this.#stomps >= 5,
      "every-coin": coins === allCoins && allCoins >= 10,
    });
  }
}
