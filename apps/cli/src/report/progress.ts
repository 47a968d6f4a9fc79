import type { Progress } from "@tilecade/replay";
import { printable } from "./printable.ts";

const QUIET_MS = 200;
const CLEAR_LINE = "\r\u001b[2K";

/** One line on standard error that shows how long work is going. Only a terminal gets it. */
export class ProgressLine {
  #last = performance.now();
  #shown = false;
  readonly #work: string;

  constructor(work: string) {
    this.#work = work;
  }

  show(path: string, { done, total }: Progress): void {
    if (!process.stderr.isTTY || performance.now() - this.#last < QUIET_MS) return;
    this.#last = performance.now();
    this.#shown = true;
    const text = `${this.#work}, ${Math.floor((100 * done) / total)}%: ${printable(path)}`;
    process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.#shown) process.stderr.write(CLEAR_LINE);
    this.#shown = false;
  }
}
