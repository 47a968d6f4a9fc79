import type { FileContent } from "@tilecade/level-format";
import { parseReplay, refuse, type Result } from "@tilecade/replay";
import type { Ending } from "./games.ts";
import { openFile, type LevelSummary, type ReadOptions } from "./open.ts";

/** What `checkReplay` found. */
export interface ReplayReport extends LevelSummary {
  /** How the replay ends, or why it does not verify. */
  readonly ending: Result<Ending>;
}

/** Verifies one replay, won or not, against a level file of any game. */
export async function checkReplay(
  levelContent: FileContent,
  replayContent: FileContent,
  options: ReadOptions = {},
): Promise<ReplayReport> {
  const { level, summary } = openFile(levelContent, options);
  if (!level) return { ...summary, ending: refuse("replay/invalid-level", "The level is not valid.") };
  const replay = parseReplay(replayContent);
  return { ...summary, ending: replay.ok ? await level.verify(replay.value) : replay };
}
