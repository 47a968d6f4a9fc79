import type { Cell } from "@tilecade/level-format";
import type { ReactiveControllerHost } from "lit";
import { whileConnected } from "./connection.ts";

/** The step that each arrow key stands for, by its name in lower case. */
export const ARROW_STEPS: Readonly<Partial<Record<string, Cell>>> = {
  arrowup: { x: 0, y: -1 },
  arrowright: { x: 1, y: 0 },
  arrowdown: { x: 0, y: 1 },
  arrowleft: { x: -1, y: 0 },
};

/** The key of an event in lower case, unless it belongs to the browser, a dialog, a field or the focused control. */
export function gameKeyOf(event: KeyboardEvent): string | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return undefined;
  const path = event.composedPath();
  const [target] = path;
  const dialog = path.find((node) => node instanceof HTMLDialogElement);
  // A dialog that has just closed keeps the focus until the next frame.
  if (dialog) return dialog.open ? undefined : event.key.toLowerCase();
  if (target instanceof HTMLInputElement) return undefined;
  const activates =
    (target instanceof HTMLButtonElement && (event.key === "Enter" || event.key === " ")) ||
    (target instanceof HTMLAnchorElement && event.key === "Enter");
  return activates ? undefined : event.key.toLowerCase();
}

/** Listens to the keyboard while its host is on the page. The handler says whether it used the key. */
export function listenToKeys(
  host: ReactiveControllerHost,
  handle: (key: string, event: KeyboardEvent) => boolean,
): void {
  const listener = (event: KeyboardEvent): void => {
    const key = gameKeyOf(event);
    if (key !== undefined && handle(key, event)) event.preventDefault();
  };
  whileConnected(host, (signal) => addEventListener("keydown", listener, { signal }));
}

/** For `mousedown` on a game's buttons: one that took the focus would swallow the next Space or Enter. */
export function keepFocus(event: MouseEvent): void {
  if (event.composedPath().some((node) => node instanceof HTMLButtonElement)) event.preventDefault();
}
