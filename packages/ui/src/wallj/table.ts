import type { Cell, WalljLevel } from "@tilecade/level-format";
import { record, type Recording, type Refusal, type Replay } from "@tilecade/replay";
import { planActions, wallj, type Bomb, type Garbage } from "@tilecade/wallj-core";
import type { WalljAction, WalljEvent, WalljView } from "@tilecade/wallj-core";
import { TickClock } from "../stage/tick-clock.ts";
import { Trails } from "./trails.ts";

/** Beyond the engine's events: the table was set anew, or an action was refused. */
export type TableEvent =
  WalljEvent | { readonly type: "reset" } | { readonly type: "refused"; readonly refusal: Refusal };

const SPEEDS = [1, 4, 16, 64];

/** One player's attempts at a level, with what is kept from one to the next: the plan, the trails and the speed. */
export class Table {
  readonly level: WalljLevel;
  view: WalljView;
  /** The garbage one tick before `view`, to draw between the two. */
  before: readonly Garbage[];
  trails: Trails;
  /** The bombs as they were laid, also once they have gone off. */
  plan: readonly Bomb[] = [];
  attempts = 0;
  speed = 1;
  #run: Recording<WalljAction, WalljView, WalljEvent>;
  /** What the robot has done in this attempt, short of lighting. */
  #actions: WalljAction[] = [];
  readonly #clock = new TickClock(wallj.tickRate);
  readonly #listeners: ((event: TableEvent) => void)[] = [];

  constructor(level: WalljLevel) {
    this.level = level;
    this.#run = record(wallj, level);
    this.view = this.#run.view();
    this.before = this.view.garbage;
    this.trails = new Trails(level.garbage.length);
  }

  get running(): boolean {
    return this.view.phase === "chaos" && this.view.status === "playing";
  }

  /** How far to draw the garbage from `before` to `view`. */
  get between(): number {
    return this.running ? this.#clock.between : 1;
  }

  listen(listener: (event: TableEvent) => void): void {
    this.#listeners.push(listener);
  }

  replay(): Replay {
    return this.#run.replay();
  }

  bombAt({ x, y }: Cell): WalljView["bombs"][number] | undefined {
    return this.view.bombs.find((bomb) => bomb.x === x && bomb.y === y);
  }

  act(action: WalljAction): void {
    const result = this.#run.act(action);
    if (!result.ok) return this.#tell({ type: "refused", refusal: result.error });
    if (action.type === "light") {
      this.attempts++;
      this.trails = new Trails(this.level.garbage.length);
    } else {
      this.#actions.push(action);
    }
    this.view = this.#run.view();
    this.plan = this.view.bombs;
    for (const event of result.value) this.#tell(event);
  }

  /** Starts again with the bombs and the robot as they were before lighting. */
  retry(): void {
    this.#restart(this.#actions);
  }

  clear(): void {
    this.#restart([]);
  }

  /** The robot lays the plan anew with one bomb elsewhere, so that the record holds only its real actions. */
  moveBomb(moved: Bomb, to: Cell): void {
    const bomb = { x: to.x, y: to.y, seconds: moved.seconds };
    const plan = this.view.bombs.map((other) => (other.x === moved.x && other.y === moved.y ? bomb : other));
    const actions = planActions(this.level, plan);
    if (!actions.ok) return this.#tell({ type: "refused", refusal: actions.error });
    this.#restart(actions.value);
    this.#tell({ type: "placed", bomb });
  }

  speedUp(): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
  }

  /** Lets that much real time pass. */
  advance(seconds: number): void {
    if (!this.running) return;
    const events: WalljEvent[] = [];
    let { elapsed } = this.view;
    this.#clock.advance(seconds * this.speed, (isLast) => {
      if (isLast) this.before = this.#run.view().garbage;
      const happened = this.#run.tick();
      if (++elapsed % wallj.tickRate === 0) this.trails.markSecond(elapsed / wallj.tickRate, this.#run.view().garbage);
      for (const event of happened) this.trails.note(event);
      events.push(...happened);
      return this.#run.status === "playing";
    });
    this.view = this.#run.view();
    for (const event of events) this.#tell(event);
  }

  #restart(actions: readonly WalljAction[]): void {
    this.trails.close(this.view.garbage);
    this.#run = record(wallj, this.level);
    this.#actions = actions.filter((action) => this.#run.act(action).ok);
    this.view = this.#run.view();
    this.plan = this.view.bombs;
    this.before = this.view.garbage;
    this.#tell({ type: "reset" });
  }

  #tell(event: TableEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
