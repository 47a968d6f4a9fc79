import type { Store } from "./store.ts";

/** Lets go of records that were kept aside. Only the player decides that. */
export function discardDamaged(store: Store, ids: readonly string[]): Promise<void> {
  return store.change(async (shelf) => {
    for (const id of ids) await shelf.delete("damaged", id);
  });
}
