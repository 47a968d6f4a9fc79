import type { ProofStatus } from "@tilecade/checker";
import type { FileReport } from "../work/examine.ts";

/** What a run has found so far. */
export class Tally {
  /** With the proofs that have no level. */
  files = 0;
  errors = 0;
  warnings = 0;
  skipped = 0;
  fixed = 0;
  readonly levels: Record<ProofStatus | "invalid", number> = {
    verified: 0,
    solved: 0,
    unknown: 0,
    impossible: 0,
    stale: 0,
    broken: 0,
    none: 0,
    invalid: 0,
  };

  add({ valid, proof, diagnostics }: FileReport, isLevel: boolean): void {
    this.files++;
    if (isLevel) this.levels[valid ? proof : "invalid"]++;
    for (const { severity } of diagnostics) {
      if (severity === "error") this.errors++;
      if (severity === "warning") this.warnings++;
    }
  }
}
