import type { WalljLevel } from "@tilecade/level-format";
import type { Game } from "@tilecade/replay";
import { formatAction, parseAction, type WalljAction } from "./action.ts";
import { TICK_RATE } from "./constants.ts";
import type { WalljEvent } from "./event.ts";
import { PhasedRun } from "./run.ts";
import type { WalljView } from "./view.ts";

/** The rules of Wall-J. Nothing in it is left to chance, so the seed changes nothing. */
export const wallj: Game<WalljLevel, WalljAction, WalljView, WalljEvent> = {
  id: "wallj",
  rules: 1,
  tickRate: TICK_RATE,
  start(level) {
    if (typeof (level as Partial<WalljLevel> | undefined)?.hash !== "string") {
      throw new TypeError("wallj.start needs the level that readWallj or checkWallj gives for a valid world.");
    }
    return new PhasedRun(level);
  },
  parseAction,
  formatAction,
};
