import type { Button } from "@tilecade/platformer-core";
import type { ReactiveControllerHost } from "lit";
import { whileConnected } from "../connection.ts";
import { gameKeyOf } from "../keys.ts";
import { gamepadButtons } from "./gamepad.ts";

const BUTTONS: readonly Button[] = ["left", "right", "jump", "run"];

/** By the place of the key, so that WASD lies alike on every keyboard, and Shift does not change it. */
const KEYS: Readonly<Record<string, Button>> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "jump",
  KeyW: "jump",
  Space: "jump",
  KeyZ: "jump",
  ShiftLeft: "run",
  ShiftRight: "run",
  KeyX: "run",
};

/** Which buttons are held, by keys, fingers and gamepads together. */
export class Controls {
  /** A thumb cannot hold Run and press Jump, so on a touch screen Run is a switch. */
  alwaysRun = false;
  /** By the key or the finger that holds it. */
  readonly #held = new Map<string, Button>();
  /** A tap between two ticks still counts. */
  readonly #tapped = new Set<Button>();
  readonly #isPlaying: () => boolean;

  constructor(host: ReactiveControllerHost, isPlaying: () => boolean) {
    this.#isPlaying = isPlaying;
    whileConnected(host, (signal) => {
      addEventListener("keydown", this.#onKeyDown, { signal });
      addEventListener("keyup", ({ code }) => this.#held.delete(code), { signal });
    });
  }

  hold(holder: string, button: Button | undefined): void {
    if (!button) return void this.#held.delete(holder);
    this.#held.set(holder, button);
    if (this.#isPlaying()) this.#tapped.add(button);
  }

  /** For when the window loses the focus, since it would not hear the keys come up. */
  releaseAll(): void {
    this.#held.clear();
    this.#tapped.clear();
  }

  /** For one tick. */
  take(): Button[] {
    const held = new Set<string>([...this.#held.values(), ...this.#tapped, ...gamepadButtons()]);
    if (this.alwaysRun) held.add("run");
    this.#tapped.clear();
    return BUTTONS.filter((button) => held.has(button));
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const button = KEYS[event.code];
    if (!button || gameKeyOf(event) === undefined) return;
    this.hold(event.code, button);
    if (this.#isPlaying()) event.preventDefault();
  };
}
