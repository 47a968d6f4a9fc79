import { changeSettings, Store } from "@tilecade/storage";
import { applyPreferences, keepPreferencesWith } from "@tilecade/ui";
import { rescueDrafts } from "./editor/rescue.ts";

export const store: Store = await Store.open();
await rescueDrafts(store);

applyPreferences(store.profile.settings);
store.listen(() => applyPreferences(store.profile.settings));
keepPreferencesWith((change) => changeSettings(store, change));
