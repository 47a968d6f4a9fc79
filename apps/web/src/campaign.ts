import { compareFileNames, type GameId } from "@tilecade/level-format";
import { GAMES } from "./games/table.ts";
import type { LevelSet } from "./level-set.ts";

export async function loadCampaign(id: GameId): Promise<LevelSet> {
  const game = await GAMES[id].load();
  const files = Object.entries(game.campaign).sort(([a], [b]) => compareFileNames(a, b));
  const levels = files.map(([path, text], index) => {
    const { name, playable } = game.open(text);
    if (!playable) throw new Error(`${path} is not a valid level.`);
    const number = index + 1;
    return { ...playable, name, number, slug: String(number), id: `${id}/${number}` };
  });
  return { path: [id], title: GAMES[id].title, locks: true, levels, rejects: [] };
}
