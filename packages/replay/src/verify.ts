import type { Game, HashedLevel, Run } from "./game.ts";
import { checkShape } from "./parse.ts";
import type { Replay } from "./replay.ts";
import { accept, refuse, type Result } from "./result.ts";

/** The ways in which a replay can fail to verify. */
export type VerifyCode =
  | "replay/malformed"
  | "replay/other-game"
  | "replay/other-rules"
  | "replay/other-level"
  | "replay/bad-input"
  | "replay/diverged"
  | "replay/false-outcome";

/**
 * Plays a replay's inputs in the real engine, and gives the run at its end if all went as the replay claims. That may be
 * a loss: for a proof, also check that the run's `status` is `"won"`.
 */
export function verify<Level extends HashedLevel, Action, View, Event>(
  game: Game<Level, Action, View, Event>,
  level: Level,
  replay: Replay,
): Result<Run<Action, View, Event>, VerifyCode> {
  // A server may well pass a request's body straight in.
  const shape = checkShape(replay);
  if (!shape.ok) return shape;
  if (replay.game !== game.id) return refuse("replay/other-game", `It is a replay of ${replay.game}, not ${game.id}.`);
  if (replay.rules !== game.rules) {
    return refuse("replay/other-rules", `It needs version ${replay.rules} of the rules, and this is ${game.rules}.`);
  }
  if (replay.levelHash !== level.hash) {
    return refuse("replay/other-level", "It was made for another level, or another version of this one.");
  }

  const { inputs, digests } = replay;
  const run = game.start(level, { seed: replay.seed });
  let nextInput = 0;
  let nextDigest = 0;
  for (;;) {
    for (let input = inputs[nextInput]; input?.[0] === run.ticks; input = inputs[++nextInput]) {
      const action = game.parseAction(input[1]);
      const result = action.ok ? run.act(action.value) : action;
      if (!result.ok) {
        const which = `Input ${nextInput + 1} (${JSON.stringify(input[1])} at tick ${run.ticks})`;
        return refuse("replay/bad-input", `${which} is refused: ${result.error.message}`);
      }
    }
    let actual: string | undefined;
    for (let claim = digests[nextDigest]; claim?.[0] === run.ticks; claim = digests[++nextDigest]) {
      if (claim[1] !== (actual ??= run.digest())) {
        return refuse("replay/diverged", `By tick ${run.ticks} its inputs lead to another state than it recorded.`);
      }
    }
    if (run.ticks === replay.lastTick || run.status !== "playing") break;
    run.tick();
  }
  if (run.status !== replay.outcome || run.ticks !== replay.lastTick) {
    const claim = `It claims "${replay.outcome}" at tick ${replay.lastTick}`;
    return refuse("replay/false-outcome", `${claim}, but its inputs give "${run.status}" at tick ${run.ticks}.`);
  }
  return accept(run);
}
