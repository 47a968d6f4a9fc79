import { Findings } from "../diagnostic.ts";
import { unreadable, type FileContent, type Reading } from "../reading.ts";
import { readGridFile } from "../text/grid-file.ts";
import { shorten } from "../text/quote.ts";
import { checkDraft } from "./check.ts";
import type { WalljDraft, WalljLevel } from "./level.ts";
import { WALLJ_GRID } from "./syntax.ts";

/** Reads and checks a Wall-J file. It never throws: every problem is a diagnostic. */
export function readWallj(content: FileContent): Reading<WalljDraft, WalljLevel> {
  const findings = new Findings();
  const file = readGridFile(content, WALLJ_GRID, findings);
  if (!file) return unreadable(findings);

  const setting = (key: string): string | undefined => file.settings.get(key)?.value;
  const game = setting("game");
  if (game !== undefined && !/^wall-?j$/i.test(game)) {
    const message = `The file is read as Wall-J, but names the game "${shorten(game)}". Write "; game: wallj".`;
    findings.error("text/wrong-game", message, file.source.field("game"));
  }
  const draft: WalljDraft = {
    game: "wallj",
    name: setting("name") ?? "",
    hint: setting("hint") ?? "",
    physics: setting("physics")?.toLowerCase() ?? "classic",
    rows: file.rows,
    comments: file.comments,
  };
  const level = checkDraft(draft, file.source, findings);
  return { draft, level, diagnostics: findings.list(), locate: file.source.cell };
}
