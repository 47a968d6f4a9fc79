import type { PlatformerLevel } from "@tilecade/level-format";
import { platformer, type Button, type PlatformerAction } from "@tilecade/platformer-core";
import type { PlatformerEvent, PlatformerView } from "@tilecade/platformer-core";
import { record, type Recording, type Replay } from "@tilecade/replay";
import { TickClock } from "../stage/tick-clock.ts";

/** Beyond the engine's events: the table was set anew. */
export type TableEvent = PlatformerEvent | { readonly type: "reset" };

/** One player's attempts at a level. */
export class Table {
  readonly level: PlatformerLevel;
  view: PlatformerView;
  /** One tick before `view`, to draw between the two. */
  before: PlatformerView;
  #run: Recording<PlatformerAction, PlatformerView, PlatformerEvent>;
  readonly #clock = new TickClock(platformer.tickRate);
  readonly #listeners: ((event: TableEvent) => void)[] = [];

  constructor(level: PlatformerLevel) {
    this.level = level;
    this.#run = record(platformer, level);
    this.view = this.before = this.#run.view();
  }

  /** Of game time. */
  get seconds(): number {
    return this.#run.ticks / platformer.tickRate;
  }

  /** How far to draw things from `before` to `view`. */
  get between(): number {
    return this.view.status === "playing" ? this.#clock.between : 1;
  }

  listen(listener: (event: TableEvent) => void): void {
    this.#listeners.push(listener);
  }

  replay(): Replay {
    return this.#run.replay();
  }

  restart(): void {
    this.#run = record(platformer, this.level);
    this.view = this.before = this.#run.view();
    this.#tell({ type: "reset" });
  }

  /** Lets that much real time pass, and asks before each tick which buttons are held. */
  advance(seconds: number, held: () => readonly Button[]): void {
    if (this.view.status !== "playing") return;
    this.#clock.advance(seconds, () => {
      const buttons = held();
      if (buttons.join() !== this.view.held.join()) this.#run.act({ type: "hold", buttons });
      const events = this.#run.tick();
      [this.before, this.view] = [this.view, this.#run.view()];
      for (const event of events) this.#tell(event);
      return this.view.status === "playing";
    });
  }

  #tell(event: TableEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
