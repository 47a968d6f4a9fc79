import { detectGame } from "@tilecade/level-format";
import { GAMES } from "@tilecade/ui";
import type { Grid } from "../grid/grid.ts";
import { squaredOff } from "../kits/drafts.ts";
import type { Hand } from "./hand.ts";
import type { Workpiece } from "./workpiece.ts";

/** The system's clipboard holds text alone, and a touch screen may not let the page read it. */
let held: { readonly text: string; readonly clip: Grid } | undefined;

/** The selection's tiles, or else the whole level's file. */
export function copyText(work: Workpiece, hand: Hand): string {
  const clip = hand.selection.copy();
  if (!clip) return work.kit.write(work.draft);
  held = { text: clip.rows.join("\n"), clip };
  return held.text;
}

/** Tiles land at the selection or the cursor, and a level's file replaces the draft. Gives why not, if neither fits. */
export function pasteText(
  work: Workpiece,
  hand: Hand,
  pastedText: string | undefined = held?.text,
): string | undefined {
  const { kit } = work;
  const text = pastedText?.replace(/\r\n?/g, "\n").replace(/\n+$/, "") ?? "";
  const tiles = new Set([kit.empty, "\n", ...kit.brushes.map(({ tile }) => tile)]);
  if (text === "") return "There is nothing to paste.";
  if (text.length > kit.most.x * kit.most.y * 2 || !Array.from(text).every((tile) => tiles.has(tile)))
    return replaceByText(work, text);
  const { area } = hand.selection;
  hand.take("select");
  hand.selection.paste(
    text === held?.text ? held.clip : { rows: squaredOff(kit, { ...work.draft, rows: text.split("\n") }).rows },
    hand.cursor ?? (area ? { x: area.left, y: area.top } : { x: 0, y: 0 }),
  );
  return undefined;
}

/** Gives why not, if the text holds nothing that this editor can show. */
export function replaceByText(work: Workpiece, text: string): string | undefined {
  const { game, diagnostics: unknown } = detectGame(text);
  if (game && game !== work.draft.game)
    return `This is a level of ${GAMES[game].title}. Paste it into the list of levels.`;
  const { draft, diagnostics } = game ? work.kit.read(text) : { draft: undefined, diagnostics: unknown };
  const problem = diagnostics.find(({ severity }) => severity === "error");
  if (!draft) return problem && `Line ${problem.line}, column ${problem.column}: ${problem.message}`;
  work.edit(squaredOff(work.kit, draft));
  return undefined;
}
