import { proofPathOf, type GameId } from "@tilecade/level-format";
import { addLevels, deleteDraft, deleteLevel } from "@tilecade/storage";
import { confirmed, count, download, GAMES, loadStory, popUp, toast } from "@tilecade/ui";
import { html } from "lit";
import { contentOf } from "../kits/drafts.ts";
import type { Kit } from "../kits/kit.ts";
import { store } from "../store.ts";
import { zipOf } from "../zip.ts";
import type { Entries } from "./entries.ts";

type Entry = Entries["levels"][number];

export async function copyLevel(kit: Kit, { draft, name, level }: Entry): Promise<void> {
  if (draft) await addLevels(store, [contentOf(kit, { ...draft, name: `${name} copy` }, level.proof)]);
}

export async function removeLevel({ name, level }: Entry): Promise<void> {
  const consequence =
    "It is lost for good, with every player's scores in it. The levels after it move up, and keep theirs.";
  if (!(await confirmed(`Delete ${name}?`, consequence, "Delete"))) return;
  await deleteLevel(store, level.id);
  await deleteDraft(store, level.id);
}

export async function discardDraft(id: string, name: string): Promise<void> {
  if (await confirmed(`Discard the draft of ${name}?`, "What was not saved is lost for good.", "Discard"))
    await deleteDraft(store, id);
}

/** The valid levels, numbered without gaps, each with its proof if that is good. */
export function exportSet(game: GameId, { kit, levels }: Entries): void {
  const files: Record<string, string> = {};
  let number = 0;
  for (const { draft, standing, level } of levels) {
    const checked = draft && kit.check(draft).level;
    if (!checked) continue;
    const name = GAMES[game].fileName(++number);
    files[name] = kit.write(checked, number);
    if (standing === "proven" && level.proof) files[proofPathOf(name)] = level.proof;
  }
  if (number > 0) download(`${game}-levels.zip`, zipOf(files));
  if (number < levels.length) toast(`Left out: ${count(levels.length - number, "level")} with errors.`);
  const changed = levels.filter(({ hasDraft }) => hasDraft).length;
  if (changed > 0) toast(`Left out: the unsaved changes to ${count(changed, "level")}.`);
}

export async function chooseCampaignLevel(game: GameId, kit: Kit): Promise<void> {
  const files = await loadStory(game);
  await popUp(
    "Open a copy of",
    () =>
      html`<div class="row">
        ${files.map(({ text }, index) => html`<a class="button" href="#/copy/${game}/${index + 1}">${index + 1}. ${kit.read(text).draft?.name}</a>`)}
      </div>`,
  );
}
