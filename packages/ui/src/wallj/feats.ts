import type { WalljLevel } from "@tilecade/level-format";
import { featsDone } from "../feats.ts";

/** The badges that a win earns. */
export function featsOf({ garbage }: WalljLevel, seconds: number, atFirstAttempt: boolean): string[] {
  return featsDone({
    "first-win": true,
    "first-attempt": atFirstAttempt && garbage.length >= 2,
    quick: seconds < 3 && garbage.length >= 2,
    "big-clean": garbage.length >= 4,
  });
}
