import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Tells its host when the player has gone: the tab is hidden, or the window has lost the focus. */
export class Presence implements ReactiveController {
  readonly #onLeave: () => void;
  #listening: AbortController | undefined;

  constructor(host: ReactiveControllerHost, onLeave: () => void) {
    host.addController(this);
    this.#onLeave = onLeave;
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    addEventListener("blur", this.#onLeave, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.#onLeave(), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }
}
