/** A player's settings, as they apply to every screen. */
export interface Preferences {
  readonly aesthetic: string;
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
  readonly reducedMotion: boolean;
}

/** Each has its tokens in aesthetics.css. */
export const AESTHETICS: Readonly<Record<string, string>> = {
  arcade: "Arcade",
  midnight: "Midnight",
  paper: "Paper",
  forest: "Forest",
  contrast: "High contrast",
  "colour-safe": "Colour-safe",
};

/** Sent on the window when the design tokens have changed, so that canvases are painted anew. */
export const RESTYLE = "tilecade-restyle";

let current: Preferences = { aesthetic: "arcade", volume: 0.7, muted: false, reducedMotion: false };
let keep: ((change: Partial<Preferences>) => unknown) | undefined;

export function preferences(): Preferences {
  return current;
}

/** Where an app keeps what the player changes. */
export function keepPreferencesWith(keeper: (change: Partial<Preferences>) => unknown): void {
  keep = keeper;
}

export function changePreferences(change: Partial<Preferences>): void {
  applyPreferences({ ...current, ...change });
  keep?.(change);
}

export function applyPreferences(next: Preferences): void {
  const root = document.documentElement;
  const restyles = next.aesthetic !== current.aesthetic || next.reducedMotion !== current.reducedMotion;
  current = next;
  if (!restyles) return;
  root.dataset.aesthetic = next.aesthetic;
  root.toggleAttribute("data-reduced-motion", next.reducedMotion);
  const page = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", page);
  dispatchEvent(new Event(RESTYLE));
}

/** By the profile's setting or the system's. */
export function prefersReducedMotion(): boolean {
  return current.reducedMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
