import { settingsIn, Store } from "@tilecade/storage";
import { keepPreferencesWith } from "@tilecade/ui";
import { rescueDrafts } from "./editor/rescue.ts";

export const store: Store = await Store.open();
await rescueDrafts(store);

keepPreferencesWith(settingsIn(store));
