import type { Button } from "@tilecade/platformer-core";
import type { ReactiveControllerHost } from "lit";
import { whileConnected } from "../connection.ts";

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
export function listenToGamepads(host: ReactiveControllerHost, onPress: (button: PadButton) => void): void {
  whileConnected(host, (signal) => {
    let before = gamepadButtons();
    const timer = setInterval(() => {
      const now = gamepadButtons();
      for (const button of now) if (!before.includes(button)) onPress(button);
      before = now;
    }, POLL_MS);
    signal.onabort = () => clearInterval(timer);
  });
}
