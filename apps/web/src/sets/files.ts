import { detectGame, type FileContent } from "@tilecade/level-format";
import { parseReplay } from "@tilecade/replay";
import { GAMES, withPlace, type Playable } from "@tilecade/ui";
import type { LevelSet, Reject, SetLevel } from "./level-set.ts";

export interface LevelFile {
  /** Its name, or its path within what was opened. */
  readonly name: string;
  readonly content: FileContent;
  readonly proof?: FileContent;
  readonly replay?: FileContent;
}

const MOST_REASONS = 5;

/** Reads files of any game. A file has no id of its own, so `idOf` makes one. */
export async function readLevelFiles(
  files: readonly (LevelFile | Reject)[],
  idOf: (file: LevelFile, level: Playable) => string,
): Promise<Pick<LevelSet, "levels" | "rejects">> {
  const levels: SetLevel[] = [];
  const rejects: Reject[] = [];
  for (const file of files) {
    if ("reasons" in file) {
      rejects.push(file);
      continue;
    }
    const detection = detectGame(file.content);
    const opened = detection.game && (await GAMES[detection.game].load()).open(file.content);
    if (opened?.playable) {
      const given = file.replay === undefined ? undefined : parseReplay(file.replay);
      levels.push({
        ...opened.playable,
        name: opened.name || file.name,
        number: levels.length + 1,
        slug: file.name,
        id: idOf(file, opened.playable).slice(0, 1000),
        proof: () => Promise.resolve(file.proof),
        replay: file.replay,
        cameWon: given?.ok === true && given.value.outcome === "won",
      });
      continue;
    }
    const errors = (opened ?? detection).diagnostics.filter(({ severity }) => severity === "error");
    const reasons = errors.slice(0, MOST_REASONS).map(withPlace);
    if (errors.length > MOST_REASONS) reasons.push(`And ${errors.length - MOST_REASONS} more.`);
    rejects.push({ file: file.name, reasons });
  }
  return { levels, rejects };
}
