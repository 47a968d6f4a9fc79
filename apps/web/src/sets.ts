import { loadCampaign } from "./campaign.ts";
import { GAME_IDS } from "./games/table.ts";
import type { LevelSet } from "./level-set.ts";

/** Where the player's own folder is served, if `tilecade play` was given one. */
export const FOLDER_ADDRESS: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name="tilecade-folder"]')?.content;

const loaded = new Map<string, LevelSet>();

export async function loadSet(slug: string): Promise<LevelSet | undefined> {
  const set = loaded.get(slug) ?? (await fetchSet(slug));
  if (set) loaded.set(slug, set);
  return set;
}

async function fetchSet(slug: string): Promise<LevelSet | undefined> {
  if (slug === "folder" && FOLDER_ADDRESS) return (await import("./folder.ts")).loadFolder(FOLDER_ADDRESS);
  const game = GAME_IDS.find((id) => id === slug);
  return game && loadCampaign(game);
}
