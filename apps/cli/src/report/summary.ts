import type { Severity } from "@tilecade/level-format";
import type { FileReport } from "../check-file.ts";

export interface Summary {
  readonly files: number;
  readonly errors: number;
  readonly warnings: number;
}

export function summarise(reports: readonly FileReport[]): Summary {
  const total = (wanted: Severity): number =>
    reports.reduce((sum, { diagnostics }) => sum + diagnostics.filter(({ severity }) => severity === wanted).length, 0);
  return { files: reports.length, errors: total("error"), warnings: total("warning") };
}
