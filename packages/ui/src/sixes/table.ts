import type { SixesLevel } from "@tilecade/level-format";
import { record, type Recording, type Replay } from "@tilecade/replay";
import { sixes, type SixesAction, type SixesEvent, type SixesView } from "@tilecade/sixes-core";
import { TickClock } from "../stage/tick-clock.ts";

/** Beyond the engine's events: the table was set anew, or something was refused. */
export type TableEvent =
  SixesEvent | { readonly type: "reset" } | { readonly type: "refused"; readonly message: string };

/** Short enough to read out to a friend. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** One player's attempts at a level. */
export class Table {
  readonly level: SixesLevel;
  view: SixesView;
  seed: number;
  #run: Recording<SixesAction, SixesView, SixesEvent>;
  readonly #clock = new TickClock(sixes.tickRate);
  readonly #listeners: ((event: TableEvent) => void)[] = [];

  constructor(level: SixesLevel, seed: number) {
    this.level = level;
    this.seed = seed;
    this.#run = record(sixes, level, { seed });
    this.view = this.#run.view();
  }

  listen(listener: (event: TableEvent) => void): void {
    this.#listeners.push(listener);
  }

  replay(): Replay {
    return this.#run.replay();
  }

  restart(seed: number): void {
    this.seed = seed;
    this.#run = record(sixes, this.level, { seed });
    this.#tell([{ type: "reset" }]);
  }

  act(action: SixesAction): void {
    const result = this.#run.act(action);
    if (result.ok) this.#tell(result.value);
    else this.refuse(result.error.message);
  }

  refuse(message: string): void {
    this.#tell([{ type: "refused", message }]);
  }

  /** Lets that much real time pass. */
  advance(seconds: number): void {
    const events: SixesEvent[] = [];
    this.#clock.advance(seconds, () => {
      events.push(...this.#run.tick());
      return this.#run.status === "playing";
    });
    this.#tell(events);
  }

  #tell(events: readonly TableEvent[]): void {
    this.view = this.#run.view();
    for (const event of events) for (const listener of this.#listeners) listener(event);
  }
}
