import type { Diagnostic } from "@tilecade/level-format";
import { CODES, type Code } from "./codes.ts";

/** A diagnostic about a whole file, with its code's usual severity. */
export function diagnosticOf(code: Code, message: string): Diagnostic {
  return { code, severity: CODES[code].severity, message, line: 1, column: 1 };
}
