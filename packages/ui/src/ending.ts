import type { ReactiveControllerHost } from "lit";
import type { PlayContext, RunResult } from "./play-context.ts";

/** Holds back a game's ending until its result is stored. */
export class Ending {
  readonly #host: ReactiveControllerHost;
  #storing = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get stored(): boolean {
    return this.#storing === 0;
  }

  report(context: PlayContext, result: RunResult): void {
    this.#storing++;
    void context.onEnd(result).finally(() => {
      this.#storing--;
      this.#host.requestUpdate();
    });
  }
}
