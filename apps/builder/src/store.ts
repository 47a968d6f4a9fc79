import { changeSettings, Store } from "@tilecade/storage";
import { applyPreferences, keepPreferencesWith } from "@tilecade/ui";

export const store: Store = await Store.open();

applyPreferences(store.profile.settings);
store.listen(() => applyPreferences(store.profile.settings));
keepPreferencesWith((change) => changeSettings(store, change));
