import type { Typed } from "./level.ts";

/** Reads `0.5`, `0,5`, `.5` or `5e-1`. NaN for anything else. */
export function decimalOf(typed: Typed): number {
  const text = String(typed).trim().replace(",", ".");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

/** NaN unless it is a whole number. `1,000` and `1.000` are not taken for 1, since a thousand may be meant. */
export function wholeOf(typed: Typed): number {
  const value = decimalOf(typed);
  return Number.isInteger(value) && !/[.,]\d{3}$/.test(String(typed).trim()) ? value + 0 : NaN;
}
