import type { Diagnostic, FileContent } from "@tilecade/level-format";
import type { Replay, Verdict } from "@tilecade/replay";
import { playBack } from "./check-replay.ts";
import { drive, type WorkOptions } from "./drive.ts";
import type { OpenFile, OpenLevel } from "./games.ts";
import { openFile, type LevelSummary, type ReadOptions } from "./open.ts";

/**
 * What is known about winning a level: its proof is `verified`, `stale` (made for another version of the level) or
 * `broken` (does not replay to a win); a search came out `solved`, `impossible` or `unknown`; or there was `none` of either.
 */
export type ProofStatus = "verified" | "solved" | "stale" | "broken" | "impossible" | "unknown" | "none";

/** What `checkLevel` does beyond reading. */
export interface CheckOptions extends ReadOptions, WorkOptions {
  /** The content of the level's proof file. */
  readonly proof?: FileContent;
  /** Searches for a win where there is no good proof. Default false. */
  readonly solve?: boolean;
  /** The solver's steps of work. Each game has its own default. */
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

interface Finding {
  readonly proof: ProofStatus;
  readonly diagnostics: readonly Diagnostic[];
  readonly solution?: Replay;
}

/** Checks a level file of any game, and its proof. Bad input gives diagnostics, never a rejection. */
export async function checkLevel(content: FileContent, options: CheckOptions = {}): Promise<LevelReport> {
  const { level, locate, summary } = openFile(content, options);
  if (!level) return { ...summary, proof: "none" };

  const stored = await judgeProof(level, options.proof);
  let found: Finding | undefined;
  if (options.solve && stored.proof !== "verified") {
    const verdict = await drive(await level.solve({ budget: options.budget }), options);
    found = judgeVerdict(verdict, locate);
  }
  // A bad proof file stays an error even if the level can be won, so that CI does not let it rot.
  const diagnostics = [...summary.diagnostics, ...stored.diagnostics, ...(found?.diagnostics ?? [])];
  const final = !found || (found.proof === "unknown" && stored.proof !== "none") ? stored : found;
  if (options.requireProof && (final.proof === "none" || final.proof === "unknown")) {
    diagnostics.push(error("proof/missing", 'The level has no proof. Make one with "tilecade prove".'));
  }
  return { ...summary, ...final, diagnostics };
}

async function judgeProof(level: OpenLevel, content: FileContent | undefined): Promise<Finding> {
  if (content === undefined) return { proof: "none", diagnostics: [] };
  const ending = await playBack(level, content);
  if (ending.ok && ending.value.outcome === "won") return { proof: "verified", diagnostics: [] };

  const cure = 'Make a new one with "tilecade prove".';
  if (!ending.ok && ending.error.code === "replay/other-level") {
    const message = `The proof was made for another version of this level. ${cure}`;
    return { proof: "stale", diagnostics: [error("proof/stale", message)] };
  }
  const cause = ending.ok ? `Its run ends "${ending.value.outcome}".` : ending.error.message;
  const diagnostics = [error("proof/broken", `The proof does not replay to a win. ${cause} ${cure}`)];
  if (!ending.ok && ending.error.code === "input/too-large") diagnostics.push(error(ending.error.code, cause));
  return { proof: "broken", diagnostics };
}

function judgeVerdict(result: Verdict, locate: OpenFile["locate"]): Finding {
  if (result.verdict === "solved") return { proof: "solved", diagnostics: [], solution: result.replay };
  const { verdict, reason, cell } = result;
  const place = cell ? { ...locate(cell), cell } : {};
  const diagnostic: Diagnostic =
    verdict === "impossible"
      ? error("proof/impossible", `The level cannot be won. ${reason}`)
      : {
          ...error("proof/unknown", `No win was found, though there may be one. ${reason} Try a larger budget.`),
          severity: "warning",
        };
  return { proof: verdict, diagnostics: [{ ...diagnostic, ...place }] };
}

function error(code: string, message: string): Diagnostic {
  return { code, severity: "error", message, line: 1, column: 1 };
}
