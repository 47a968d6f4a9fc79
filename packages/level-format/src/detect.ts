import type { FileContent } from "./reading.ts";
import { linesOf } from "./text/decode.ts";
import { isHeaderLine, splitSetting } from "./text/settings.ts";

/** The id of a game. */
export type GameId = "wallj";

/**
 * Tells the game from a file's content: by its `; game:` line, or else by the alphabet that covers most of its grid.
 * A broken level still has a game; a file that is plainly no level has none.
 */
export function detectGame(content: FileContent): GameId | undefined {
  const lines = linesOf(content);
  const named = lines.map(splitSetting).findLast((setting) => setting?.key === "game")?.value;
  if (named !== undefined && /^wall-?j$/i.test(named)) return "wallj";

  const grid = lines
    .filter((line) => !isHeaderLine(line))
    .join("")
    .replace(/\s/g, "");
  const foreign = grid.replace(/[WTGR]/gi, "");
  return foreign.length < grid.length / 2 ? "wallj" : undefined;
}
