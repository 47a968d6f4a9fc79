import type { WalljLevel } from "@tilecade/level-format";
import type { Replay } from "@tilecade/replay";
import { wallj, type WalljRun } from "@tilecade/wallj-core";

/** A win as it stands when its bombs have just been lit. */
export function justLit(level: WalljLevel, { inputs }: Replay): WalljRun {
  const run = wallj.start(level);
  for (const [, token] of inputs) {
    const action = wallj.parseAction(token);
    if (action.ok) run.act(action.value);
  }
  return run;
}
