import type { Progress } from "@tilecade/replay";
import { printable } from "./printable.ts";

const CLEAR_LINE = "\r\u001b[2K";
const isTerminal = process.stderr.isTTY && process.env.TERM !== "dumb";
/** A terminal gets one line that keeps changing, and a log a new one now and then. */
const PAUSE_MS = isTerminal ? 200 : 10_000;

let shown = false;

/** Call it before writing anything else to the terminal. */
export function clearProgress(): void {
  if (shown) process.stderr.write(CLEAR_LINE);
  shown = false;
}

/** Shows on standard error how long work is going. */
export class ProgressLine {
  readonly #files: number;
  #last = performance.now();

  constructor(files: number) {
    this.#files = files;
  }

  show(done: number, path: string, search?: Progress): void {
    if (performance.now() - this.#last < PAUSE_MS) return;
    this.#last = performance.now();
    const share = search ? `, ${Math.floor((100 * search.done) / search.total)}%` : "";
    const text = `File ${Math.min(done + 1, this.#files)} of ${this.#files}${share}: ${printable(path)}`;
    process.stderr.write(isTerminal ? CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1) : `${text}\n`);
    shown = isTerminal;
  }
}
