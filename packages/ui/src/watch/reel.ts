import type { Replay } from "@tilecade/replay";

/** What a replay is played on. */
export interface Deck {
  perform(token: string): void;
  tick(): void;
}

/** A replay laid out in beats, each as long as a tick. Inputs that took no game time get a pause, so that each is seen. */
export class Reel {
  readonly length: number;
  position = 0;
  readonly #replay: Replay;
  /** The beat of each input. */
  readonly #due: number[];
  #nextInput = 0;
  #ticks = 0;

  constructor(replay: Replay, pauseBeats: number) {
    let [pauses, lastTick] = [0, 0];
    this.#due = replay.inputs.map(([tick]) => {
      if (tick === lastTick) pauses += pauseBeats;
      lastTick = tick;
      return tick + pauses;
    });
    this.#replay = replay;
    this.length = replay.lastTick + pauses + 1;
  }

  get ended(): boolean {
    return this.position >= this.length;
  }

  beat(deck: Deck): void {
    const { inputs, lastTick } = this.#replay;
    if (this.ended) return;
    while ((this.#due[this.#nextInput] ?? Infinity) <= this.position)
      deck.perform(inputs[this.#nextInput++]?.[1] ?? "");
    if (this.#ticks < (inputs[this.#nextInput]?.[0] ?? lastTick)) {
      this.#ticks++;
      deck.tick();
    }
    this.position++;
  }

  /** Plays from the start up to a beat, on a deck whose run has just begun. */
  windTo(beat: number, deck: Deck): void {
    this.position = this.#nextInput = this.#ticks = 0;
    while (this.position < beat && !this.ended) this.beat(deck);
  }
}
