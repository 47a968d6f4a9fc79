import type { FileReport } from "../work/examine.ts";
import type { Tally } from "./tally.ts";

/** Writes one format. Each call gives the text that can be printed by then, so that reports need not be kept. */
export interface Reporter {
  file(report: FileReport): string;
  end(tally: Tally): string;
}

export interface ReporterOptions {
  /** Whether a warning fails the run. */
  readonly strict: boolean;
}
