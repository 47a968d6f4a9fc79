import type { ReactiveControllerHost } from "lit";
import { whileConnected } from "./connection.ts";

/** Tells when the player has gone: the tab is hidden, or the window has lost the focus. */
export function listenForAbsence(host: ReactiveControllerHost, onLeave: () => void): void {
  whileConnected(host, (signal) => {
    addEventListener("blur", onLeave, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && onLeave(), { signal });
  });
}
