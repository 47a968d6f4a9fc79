export const FINISHED = "finished";

/** Shows that address anew even if it is the current one. */
export function goTo(href: string): void {
  if (location.hash === href) dispatchEvent(new Event("hashchange"));
  else location.hash = href;
}
