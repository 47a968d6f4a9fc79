import type { ReactiveController, ReactiveControllerHost } from "lit";

const BEAT_MS = 100;

/** Tells how much time has passed, ten times a second. It is a timer, since a board at rest draws no frames. */
export class Countdown implements ReactiveController {
  readonly #pass: (seconds: number) => void;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(host: ReactiveControllerHost, pass: (seconds: number) => void) {
    host.addController(this);
    this.#pass = pass;
  }

  run(running: boolean): void {
    if (!running) return this.hostDisconnected();
    let last = performance.now();
    this.#timer ??= setInterval(() => {
      const now = performance.now();
      this.#pass((now - last) / 1000);
      last = now;
    }, BEAT_MS);
  }

  hostDisconnected(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
