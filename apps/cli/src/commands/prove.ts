import type { CheckOptions } from "@tilecade/checker";
import { proofPathOf } from "@tilecade/level-format";
import { formatReplay } from "@tilecade/replay";
import { fileError, type FileReport } from "../check-file.ts";
import { checkFiles } from "../check-files.ts";
import { causeOf, EXIT } from "../exit.ts";
import { writeAtomically } from "../files.ts";
import { findLevels } from "../find-levels.ts";
import { count, formatDiagnostics } from "../report/pretty.ts";
import { printable } from "../report/printable.ts";

export type ProveOptions = Pick<CheckOptions, "game" | "budget">;

export async function prove(given: readonly string[], options: ProveOptions): Promise<number> {
  const { paths } = findLevels(given);
  const tally = { written: 0, kept: 0, failed: 0 };
  for await (const report of checkFiles(paths, { ...options, solve: true })) tally[store(report)]++;
  process.stdout.write(
    `${count(paths.length, "level")}: ${count(tally.written, "proof")} written, ${tally.kept} already good, ` +
      `${tally.failed} without one.\n`,
  );
  return tally.failed > 0 ? EXIT.problems : EXIT.ok;
}

function store(report: FileReport): "written" | "kept" | "failed" {
  if (report.proof === "verified") return "kept";
  let { diagnostics } = report;
  if (report.solution) {
    const path = proofPathOf(report.path);
    try {
      writeAtomically(path, formatReplay(report.solution));
      process.stdout.write(`Wrote ${printable(path)}\n`);
      return "written";
    } catch (error) {
      diagnostics = [fileError("output/unwritable", `${path} cannot be written: ${causeOf(error)}.`)];
    }
  }
  process.stdout.write(formatDiagnostics({ ...report, diagnostics }));
  return "failed";
}
