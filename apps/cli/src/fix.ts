import { diagnosticOf, tidyLevel, type ReadOptions } from "@tilecade/checker";
import { MAX_LEVEL_BYTES, type Diagnostic } from "@tilecade/level-format";
import { causeOf, UsageError } from "./exit.ts";
import { readPlain } from "./read.ts";
import { writeAtomically } from "./write.ts";
import type { Candidate } from "./find/candidate.ts";
import { clearProgress, ProgressLine } from "./report/progress.ts";

export interface Fixes {
  readonly fixed: number;
  /** By path, for the files that could not be written. */
  readonly problems: ReadonlyMap<string, readonly Diagnostic[]>;
}

/** Tidies files before they are checked, so that no long search lies between reading one and writing it. */
export async function fixFiles(files: readonly Candidate[], options: ReadOptions): Promise<Fixes> {
  if (files.some(({ content }) => content))
    throw new UsageError("--fix needs files, and cannot write to standard input.");
  const problems = new Map<string, Diagnostic[]>();
  let fixed = 0;
  const line = new ProgressLine(files.length);
  for (const [done, { path }] of files.entries()) {
    line.show(done, path);
    const tidied = tidiedAt(path, options);
    if (!tidied) continue;
    try {
      await writeAtomically(path, tidied);
      fixed++;
    } catch (error) {
      problems.set(path, [diagnosticOf("output/unwritable", `The tidied file cannot be written: ${causeOf(error)}.`)]);
    }
  }
  clearProgress();
  return { fixed, problems };
}

/** The check that follows reports a file that cannot be read. */
function tidiedAt(path: string, options: ReadOptions): Uint8Array | null {
  try {
    return tidyLevel(readPlain(path, MAX_LEVEL_BYTES), options);
  } catch {
    return null;
  }
}
