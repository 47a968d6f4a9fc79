import type { ReactiveController, ReactiveControllerHost } from "lit";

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
export class Keys implements ReactiveController {
  readonly #listener: (event: KeyboardEvent) => void;

  constructor(host: ReactiveControllerHost, handle: (key: string, event: KeyboardEvent) => boolean) {
    host.addController(this);
    this.#listener = (event) => {
      const key = gameKeyOf(event);
      if (key !== undefined && handle(key, event)) event.preventDefault();
    };
  }

  hostConnected(): void {
    addEventListener("keydown", this.#listener);
  }

  hostDisconnected(): void {
    removeEventListener("keydown", this.#listener);
  }
}

/** For `mousedown` on a game's buttons: one that took the focus would swallow the next Space or Enter. */
export function keepFocus(event: MouseEvent): void {
  if (event.composedPath().some((node) => node instanceof HTMLButtonElement)) event.preventDefault();
}
