// Addresses live in the fragment, so that any static host can serve them all.

export const FINISHED = "finished";

export function hrefOf(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function partsOf(hash: string): string[] {
  const parts = hash.replace(/^#/, "").split("/").filter(Boolean);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

/** Shows that address anew even if it is the current one. */
export function goTo(href: string): void {
  if (location.hash === href) dispatchEvent(new Event("hashchange"));
  else location.hash = href;
}
