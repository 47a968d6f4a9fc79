import { freshId } from "@tilecade/storage";
import { GAME_IDS, loadStory } from "@tilecade/ui";
import type { Place } from "./editor/keeper.ts";
import { Workpiece } from "./editor/workpiece.ts";
import { draftOf, parseDraft } from "./kits/drafts.ts";
import { KITS } from "./kits/table.ts";
import { verifiedProof } from "./list/import.ts";
import { store } from "./store.ts";

export interface Opened {
  readonly work: Workpiece;
  readonly place: Place;
}

/** The level at `new/<game>`, `copy/<game>/<number>` or `edit/<id>`, or why there is none. */
export async function openAt([verb, name = "", number]: readonly string[]): Promise<Opened | string> {
  if (verb === "edit") return openStored(name);
  const game = GAME_IDS.find((id) => id === name);
  if (!game) return "No level has this address.";
  const kit = await KITS[game]();
  const place = { id: freshId(), revision: 0 };
  if (verb === "new") return { work: new Workpiece(kit, kit.blank()), place };
  const file = (await loadStory(game))[Number(number) - 1];
  const draft = file && draftOf(kit, file);
  return draft ? { work: new Workpiece(kit, draft, await file.proof()), place } : "No campaign level has this number.";
}

/** A level's draft comes before the level, since it is the later. */
async function openStored(id: string): Promise<Opened | string> {
  const [stored, level] = [store.get("drafts", id), store.get("levels", id)];
  const record = stored ?? level;
  if (!record) return "This level is not in this browser. It may have been deleted.";
  const kit = await KITS[record.game]();
  const draft = stored ? parseDraft(kit, stored.draft) : level && draftOf(kit, level);
  if (!draft) return "What is stored of this level cannot be read. It is left as it is, and is in every backup.";
  const place = {
    id,
    revision: stored?.revision ?? 0,
    level: stored ? stored.level : { id, revision: record.revision },
  };
  // It may have come from a file or a backup.
  return { work: new Workpiece(kit, draft, await verifiedProof(kit, draft, record.proof)), place };
}
