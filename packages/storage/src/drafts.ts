import { freshId, type StoredDraft } from "./records.ts";
import type { Store } from "./store.ts";

export type DraftContent = Pick<StoredDraft, "id" | "game" | "revision" | "draft" | "proof" | "level">;

/** Stores the next revision of a draft. If another tab has changed it meanwhile, this one goes on under a new id. */
export function saveDraft(store: Store, content: DraftContent): Promise<StoredDraft> {
  return store.change(async (shelf) => {
    const old = await shelf.get("drafts", content.id);
    const id = old && old.revision !== content.revision ? freshId() : content.id;
    return shelf.put("drafts", { ...content, id, revision: content.revision + 1 });
  });
}

/** Given a revision, it leaves a draft that another tab has changed since. */
export function deleteDraft(store: Store, id: string, revision?: number): Promise<void> {
  return store.change(async (shelf) => {
    const old = await shelf.get("drafts", id);
    if (old && old.revision === (revision ?? old.revision)) await shelf.delete("drafts", id);
  });
}
