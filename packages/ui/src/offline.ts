const LOCK = "tilecade-page";

/** Has the service worker keep the whole site. A new release waits until every page is closed, or `update` is called. */
export async function stayOffline(workerAddress: string): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  try {
    // Held for as long as the page is open, so that pages can count each other.
    navigator.locks.request(LOCK, { mode: "shared" }, () => new Promise(() => undefined)).catch(() => undefined);
    await navigator.serviceWorker.register(workerAddress);
  } catch {
    // The site still works while there is a connection.
  }
}

/** What switches to a new release, if one waits and no other page is open, in which a run may be under way. */
export async function readyUpdate(): Promise<(() => void) | undefined> {
  try {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    const { held = [] } = await navigator.locks.query();
    if (!waiting || held.filter(({ name }) => name === LOCK).length > 1) return undefined;
    return () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage({ type: "SKIP_WAITING" });
    };
  } catch {
    return undefined;
  }
}
