import type { Cell, WalljLevel } from "@tilecade/level-format";
import { planActions, wallj, type Bomb } from "@tilecade/wallj-core";
import type { WalljAction, WalljEvent, WalljView } from "@tilecade/wallj-core";
import { Table, type TableNews } from "../table.ts";
import { Trails } from "./trails.ts";

export type TableEvent = WalljEvent | TableNews;

const SPEEDS = [1, 4, 16, 64];

/** What is kept from one attempt at a table to the next: the plan, the trails and the speed. */
export class Planner {
  readonly table: Table<WalljLevel, WalljAction, WalljView, WalljEvent>;
  readonly level: WalljLevel;
  trails: Trails;
  attempts = 0;
  speed = 1;
  #lit: readonly Bomb[] = [];

  constructor(level: WalljLevel) {
    this.level = level;
    this.trails = new Trails(level.garbage.length);
    this.table = new Table(wallj, level);
    this.table.observer = (events, ticked) => this.#observe(events, ticked);
  }

  get view(): WalljView {
    return this.table.view;
  }

  /** The bombs as they were laid, also once they have gone off. */
  get plan(): readonly Bomb[] {
    return this.view.phase === "setup" ? this.view.bombs : this.#lit;
  }

  get running(): boolean {
    return this.view.phase === "chaos" && this.table.playing;
  }

  bombAt({ x, y }: Cell): WalljView["bombs"][number] | undefined {
    return this.view.bombs.find((bomb) => bomb.x === x && bomb.y === y);
  }

  act(action: WalljAction): void {
    this.table.act(action);
  }

  /** Starts again with the bombs and the robot as they were before lighting. */
  retry(): void {
    const tokens = this.table.replay().inputs.map(([, token]) => token);
    this.#restart(tokens.filter((token) => token !== "light"));
  }

  clear(): void {
    this.#restart([]);
  }

  /** The robot lays the plan anew with one bomb elsewhere, so that the record holds only its real actions. */
  moveBomb(moved: Bomb, to: Cell): void {
    const bomb = { x: to.x, y: to.y, seconds: moved.seconds };
    const plan = this.view.bombs.map((other) => (other.x === moved.x && other.y === moved.y ? bomb : other));
    const actions = planActions(this.level, plan);
    if (!actions.ok) return this.table.refuse(actions.error.message);
    this.#restart(actions.value.map((action) => wallj.formatAction(action)));
    this.act({ type: "timer", at: to, seconds: bomb.seconds });
  }

  speedUp(): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
  }

  #restart(tokens: readonly string[]): void {
    this.trails.close(this.view.garbage);
    this.table.restart(0, () => tokens.forEach((token) => this.table.perform(token)));
  }

  #observe(events: readonly WalljEvent[], ticked: boolean): void {
    const { seconds } = this.table;
    if (ticked && Number.isInteger(seconds)) this.trails.markSecond(seconds, this.view.garbage);
    for (const event of events) {
      if (event.type === "lit") {
        this.attempts++;
        this.trails = new Trails(this.level.garbage.length);
        this.#lit = this.view.bombs;
      }
      this.trails.note(event);
    }
  }
}
