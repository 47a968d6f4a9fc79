import type { Diagnostic } from "@tilecade/level-format";
import type { Replay, Result, Verdict } from "@tilecade/replay";
import type { OpenFile, OpenLevel } from "./games.ts";
import { diagnosticOf } from "./problem.ts";

/**
 * What is known about winning a level: its proof is `verified`, `stale` (made for another version of the level) or
 * `broken` (does not replay to a win); a search came out `solved`, `impossible` or `unknown`; or there was `none` of either.
 */
export type ProofStatus = "verified" | "solved" | "stale" | "broken" | "impossible" | "unknown" | "none";

export interface Finding {
  readonly proof: ProofStatus;
  readonly diagnostics: readonly Diagnostic[];
  readonly solution?: Replay;
}

export async function judgeProof(level: OpenLevel, replay: Result<Replay> | undefined): Promise<Finding> {
  if (!replay) return { proof: "none", diagnostics: [] };
  const ending = replay.ok ? await level.verify(replay.value) : replay;
  if (ending.ok && ending.value.outcome === "won") return { proof: "verified", diagnostics: [] };

  const cure = 'Make a new one with "tilecade prove".';
  if (!ending.ok && ending.error.code === "replay/other-level") {
    const message = `The proof was made for another version of this level. ${cure}`;
    return { proof: "stale", diagnostics: [diagnosticOf("proof/stale", message)] };
  }
  const cause = ending.ok ? `Its run ends "${ending.value.outcome}".` : ending.error.message;
  const diagnostics = [diagnosticOf("proof/broken", `The proof does not replay to a win. ${cause} ${cure}`)];
  if (!ending.ok && ending.error.code === "input/too-large") diagnostics.push(diagnosticOf("input/too-large", cause));
  return { proof: "broken", diagnostics };
}

export function judgeVerdict(result: Verdict, locate: OpenFile["locate"]): Finding {
  if (result.verdict === "solved") return { proof: "solved", diagnostics: [], solution: result.replay };
  const { verdict, reason, cell } = result;
  const place = cell ? { ...locate(cell), cell } : {};
  const diagnostic: Diagnostic =
    verdict === "impossible"
      ? diagnosticOf("proof/impossible", `The level cannot be won. ${reason}`)
      : diagnosticOf("proof/unknown", `No win was found, though there may be one. ${reason} Try a larger budget.`);
  return { proof: verdict, diagnostics: [{ ...diagnostic, ...place }] };
}
