import type { GameId } from "@tilecade/level-format";
import type { ArcadeGame } from "./game.ts";

export interface GameEntry {
  readonly title: string;
  readonly blurb: string;
  /** The number of the campaign level that the home page shows. */
  readonly cover: number;
  load(): Promise<ArcadeGame>;
}

/** Every game. */
export const GAMES: Readonly<Record<GameId, GameEntry>> = {
  wallj: {
    title: "Wall-J",
    blurb: "One robot, three timed bombs. Blast all the garbage into the cans.",
    cover: 14,
    load: async () => (await import("./wallj.ts")).walljGame,
  },
};

export const GAME_IDS: readonly GameId[] = Object.keys(GAMES) as GameId[];
