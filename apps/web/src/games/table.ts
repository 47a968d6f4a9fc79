import type { GameId } from "@tilecade/level-format";
import type { ArcadeGame } from "./game.ts";

export interface GameEntry {
  readonly title: string;
  readonly blurb: string;
  /** Whose design it follows. */
  readonly credit: string;
  readonly hasStars: boolean;
  readonly scoreUnit: string;
  /** The number of the campaign level that the home page shows. */
  readonly cover: number;
  load(): Promise<ArcadeGame>;
}

/** Every game. */
export const GAMES: Readonly<Record<GameId, GameEntry>> = {
  wallj: {
    title: "Wall-J",
    blurb: "One robot, three timed bombs. Blast all the garbage into the cans.",
    credit: "follows the game by Pacien Tran-Girard and Adam Naili (UPEM, 2018).",
    hasStars: false,
    scoreUnit: "",
    cover: 14,
    load: async () => (await import("./wallj.ts")).walljGame,
  },
  sixes: {
    title: "Sixes Wild",
    blurb: "Join tiles that add up to six. Go long, and catch the multipliers.",
    credit: "follows the game by Marco Duran, Cameron Jones, Yahel Nachum, Aditya Nivarthi and Joey Perez (WPI).",
    hasStars: true,
    scoreUnit: "points",
    cover: 7,
    load: async () => (await import("./sixes.ts")).sixesGame,
  },
  platformer: {
    title: "Dragon Dash",
    blurb: "Run, jump and stomp your way past the dragons to the flag.",
    credit: "is Tilecade's own. Its jumps reach as far as those of the Mario AI Framework, whose levels it can import.",
    hasStars: false,
    scoreUnit: "coins",
    cover: 2,
    load: async () => (await import("./platformer.ts")).platformerGame,
  },
};

export const GAME_IDS: readonly GameId[] = Object.keys(GAMES) as GameId[];
