import type { SixesLevel } from "@tilecade/level-format";
import { Random, type Game } from "@tilecade/replay";
import { formatAction, parseAction, type SixesAction } from "./action.ts";
import { TICK_RATE } from "./constants.ts";
import type { SixesEvent } from "./event.ts";
import { GuardedRun, type SixesRun } from "./run.ts";
import { State } from "./state.ts";
import type { SixesView } from "./view.ts";

/** The rules of Sixes Wild. The seed decides the deal. */
export const sixes: Game<SixesLevel, SixesAction, SixesView, SixesEvent, SixesRun> = {
  id: "sixes",
  rules: 1,
  tickRate: TICK_RATE,
  start(level, { seed = 0 } = {}) {
    if ((level as Partial<SixesLevel> | undefined)?.hash === undefined) {
      throw new TypeError("sixes.start needs the level that readSixes or checkSixes gives for a valid file.");
    }
    return new GuardedRun(State.deal(level, Random.seeded(seed)));
  },
  parseAction,
  formatAction,
};
