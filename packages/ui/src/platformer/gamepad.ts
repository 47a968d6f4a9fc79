import type { Button } from "@tilecade/platformer-core";
import type { ReactiveController, ReactiveControllerHost } from "lit";

type PadButton = Button | "start";

/** In the standard mapping. */
const INDICES: Readonly<Record<PadButton, readonly number[]>> = {
  jump: [0],
  run: [1, 2, 5, 7],
  start: [9],
  left: [14],
  right: [15],
};
const DEAD_ZONE = 0.35;
const POLL_MS = 40;

/** What is held on any gamepad. */
export function gamepadButtons(): PadButton[] {
  // Some browsers offer gamepads only to secure pages.
  const pads = "getGamepads" in navigator ? navigator.getGamepads() : [];
  return pads.flatMap((pad) => {
    if (!pad) return [];
    const held = (Object.keys(INDICES) as PadButton[]).filter((name) =>
      INDICES[name].some((index) => pad.buttons[index]?.pressed),
    );
    const stick = pad.axes[0] ?? 0;
    return Math.abs(stick) > DEAD_ZONE ? [...held, stick < 0 ? "left" : "right"] : held;
  });
}

/** Tells of each new press. Gamepads send no events, and a menu draws no frames, so this is a timer. */
export class GamepadPresses implements ReactiveController {
  readonly #onPress: (button: PadButton) => void;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(host: ReactiveControllerHost, onPress: (button: PadButton) => void) {
    host.addController(this);
    this.#onPress = onPress;
  }

  hostConnected(): void {
    let before = gamepadButtons();
    this.#timer = setInterval(() => {
      const now = gamepadButtons();
      for (const button of now) if (!before.includes(button)) this.#onPress(button);
      before = now;
    }, POLL_MS);
  }

  hostDisconnected(): void {
    clearInterval(this.#timer);
  }
}
