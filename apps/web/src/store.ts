import { changeSettings, Store } from "@tilecade/storage";
import { applyPreferences, count, keepPreferencesWith, toast } from "@tilecade/ui";
import type { ReactiveController, ReactiveControllerHost } from "lit";

export const store: Store = await Store.open();

applyPreferences(store.profile.settings);
store.listen(() => applyPreferences(store.profile.settings));
keepPreferencesWith((change) => changeSettings(store, change));

let damagedSeen = 0;
const reportDamage = (): void => {
  const damaged = store.all("damaged").length;
  if (damaged > damagedSeen) toast(`${count(damaged, "damaged record")} kept aside. See Backup in Options.`);
  damagedSeen = damaged;
};
reportDamage();
store.listen(reportDamage);

/** Renders its host anew whenever something is saved, in this tab or another. */
export class Live implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #stop: (() => void) | undefined;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  hostConnected(): void {
    this.#stop = store.listen(() => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#stop?.();
  }
}
