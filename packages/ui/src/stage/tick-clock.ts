/** What a frame may spend on ticks. Past it, the game slows down rather than the page freezing. */
const MOST_WORK_MS = 24;

/** Turns the time between frames into whole ticks, so that a game runs at one speed on any screen. */
export class TickClock {
  readonly #tickRate: number;
  #owed = 0;

  constructor(tickRate: number) {
    this.#tickRate = tickRate;
  }

  /** How far the present lies between the last tick and the next, from 0 to 1. */
  get between(): number {
    return this.#owed;
  }

  /** Calls `tick` as often as is due, until it returns false. */
  advance(seconds: number, tick: () => boolean): void {
    const deadline = performance.now() + MOST_WORK_MS;
    this.#owed += seconds * this.#tickRate;
    for (let going = true; going && this.#owed >= 1;) {
      this.#owed--;
      going = tick() && performance.now() < deadline;
    }
    this.#owed %= 1;
  }
}
