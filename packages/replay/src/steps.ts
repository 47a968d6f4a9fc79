import type { Game, Run } from "./game.ts";
import type { Replay } from "./replay.ts";

/** Plays a verified replay. It pauses before each action, giving it, and after each tick, giving what happened. */
export function* stepsOf<Action, Event>(
  game: Pick<Game<never, Action, unknown, Event>, "parseAction">,
  run: Run<Action, unknown, Event>,
  { inputs, lastTick }: Replay,
): Generator<{ readonly action?: Action; readonly events: readonly Event[] }> {
  for (let next = 0; run.status === "playing";) {
    const input = inputs[next];
    const action = input?.[0] === run.ticks ? game.parseAction(input[1]) : undefined;
    if (action?.ok) {
      yield { action: action.value, events: [] };
      run.act(action.value);
      next++;
    } else if (run.ticks < lastTick) yield { events: run.tick() };
    else return;
  }
}
