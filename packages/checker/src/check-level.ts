import type { FileContent } from "@tilecade/level-format";
import { parseReplay, type Replay } from "@tilecade/replay";
import { drive, type WorkOptions } from "./drive.ts";
import { judgeProof, judgeVerdict, type Finding, type ProofStatus } from "./judge.ts";
import { openFile, type LevelSummary, type ReadOptions } from "./open.ts";
import { diagnosticOf } from "./problem.ts";

/** What `checkLevel` does beyond reading. */
export interface CheckOptions extends ReadOptions, WorkOptions {
  /** The content of the level's proof file. */
  readonly proof?: FileContent;
  /** Searches for a win where there is no good proof. Default false. */
  readonly solve?: boolean;
  /** The solver's steps of work. Default 10,000,000. */
  readonly budget?: number;
  /** Makes it an error that a level is neither `verified` nor `solved`. Default false. */
  readonly requireProof?: boolean;
}

/** What `checkLevel` found. */
export interface LevelReport extends LevelSummary {
  readonly proof: ProofStatus;
  /** The win that was found, when `proof` is `solved`. */
  readonly solution?: Replay;
}

/** Checks a level file of any game, and its proof. Bad input gives diagnostics, never a rejection. */
export async function checkLevel(content: FileContent, options: CheckOptions = {}): Promise<LevelReport> {
  const { level, locate, summary } = openFile(content, options);
  if (!level) return { ...summary, proof: "none" };

  const stored = await judgeProof(level, options.proof === undefined ? undefined : parseReplay(options.proof));
  let found: Finding | undefined;
  if (options.solve && stored.proof !== "verified") {
    const verdict = await drive(await level.solve({ budget: options.budget }), options);
    found = judgeVerdict(verdict, locate);
  }
  // A bad proof file stays an error even if the level can be won, so that CI does not let it rot.
  const diagnostics = [...summary.diagnostics, ...stored.diagnostics, ...(found?.diagnostics ?? [])];
  const final = !found || (found.proof === "unknown" && stored.proof !== "none") ? stored : found;
  if (options.requireProof && (final.proof === "none" || final.proof === "unknown")) {
    diagnostics.push(diagnosticOf("proof/missing", 'The level has no proof. Make one with "tilecade prove".'));
  }
  return { ...summary, ...final, diagnostics };
}
