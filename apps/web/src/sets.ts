import { loadCampaign } from "./campaign.ts";
import { GAME_IDS } from "./games/table.ts";
import type { LevelSet } from "./level-set.ts";

/** Where the player's own folder is served, if `tilecade play` was given one. */
export const FOLDER_ADDRESS: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name="tilecade-folder"]')?.content;

const loaded = new Map<string, LevelSet>();

/** The set that an address starts with. */
export async function loadSet([first = "", second]: readonly string[]): Promise<LevelSet | undefined> {
  const game = GAME_IDS.find((id) => id === first);
  if (game && second === "user")
    return { path: [game, "user"], title: "User Levels", locks: true, levels: [], rejects: [] };
  let set = loaded.get(first);
  if (first === "folder" && FOLDER_ADDRESS) set ??= await (await import("./folder.ts")).loadFolder(FOLDER_ADDRESS);
  if (game) set ??= await loadCampaign(game);
  if (set) loaded.set(first, set);
  return set;
}
