import { printable } from "./printable.ts";

/** JSON that is also safe to show on a terminal. */
export function toJson(value: unknown, indent = ""): string {
  return JSON.stringify(value, null, 2).split("\n").map(printable).join(`\n${indent}`);
}

/** Writes a JSON document whose one long list comes an item at a time. */
export class JsonList {
  readonly #head: string;
  readonly #indent: string;
  #started = false;

  /** `head` is all up to the list's bracket, and `indent` is that of the line with the bracket. */
  constructor(head: string, indent: string) {
    this.#head = head;
    this.#indent = indent;
  }

  item(value: unknown): string {
    const lead = this.#started ? "," : `${this.#head}[`;
    this.#started = true;
    return `${lead}\n${this.#indent}  ${toJson(value, `${this.#indent}  `)}`;
  }

  close(tail: string): string {
    return `${this.#started ? `\n${this.#indent}` : `${this.#head}[`}]${tail}`;
  }
}
