import type { CheckOptions } from "@tilecade/checker";
import type { FileReport } from "../check-file.ts";
import { checkFiles } from "../check-files.ts";
import { EXIT } from "../exit.ts";
import { findLevels } from "../find-levels.ts";
import { formatJson } from "../report/json.ts";
import { formatDiagnostics, formatSummary } from "../report/pretty.ts";
import { summarise } from "../report/summary.ts";

export interface ValidateOptions extends Pick<CheckOptions, "game" | "budget" | "solve" | "requireProof"> {
  readonly format: "pretty" | "json";
  readonly strict?: boolean;
}

export async function validate(
  given: readonly string[],
  { format, strict, ...options }: ValidateOptions,
): Promise<number> {
  const { paths, skipped } = findLevels(given);
  const reports: FileReport[] = [];
  for await (const report of checkFiles(paths, options)) {
    if (format === "pretty") process.stdout.write(formatDiagnostics(report));
    reports.push({ ...report, lines: [], solution: undefined });
  }
  process.stdout.write(format === "json" ? formatJson(reports) : formatSummary(reports, skipped));
  const { errors, warnings } = summarise(reports);
  return errors > 0 || (strict && warnings > 0) ? EXIT.problems : EXIT.ok;
}
