import { readPlatformer, readSixes, readWallj } from "@tilecade/level-format";
import { platformer } from "@tilecade/platformer-core";
import { parseReplay } from "@tilecade/replay";
import { sixes } from "@tilecade/sixes-core";
import { wallj } from "@tilecade/wallj-core";
import { loadStory } from "../games/story.ts";
import { Table } from "../table.ts";

const GAMES = { wallj: [wallj, readWallj], sixes: [sixes, readSixes], platformer: [platformer, readPlatformer] };

/** Each level of a campaign with its proof, and a way to set a table for that. */
export async function campaignOf(gameId) {
  const [game, read] = GAMES[gameId];
  return Promise.all(
    (await loadStory(gameId)).map(async (file) => {
      const { level } = read(file.text);
      const proof = parseReplay(await file.proof()).value;
      return { id: file.id, level, proof, setTable: () => new Table(game, level, proof.seed) };
    }),
  );
}
