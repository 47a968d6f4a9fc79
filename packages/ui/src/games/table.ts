import type { GameId } from "@tilecade/level-format";
import type { Help } from "../help.ts";
import { HELP as PLATFORMER_HELP } from "../platformer/help.ts";
import { HELP as SIXES_HELP } from "../sixes/help.ts";
import { HELP as WALLJ_HELP } from "../wallj/help.ts";
import type { Opener } from "./game.ts";

export interface GameEntry {
  readonly title: string;
  readonly blurb: string;
  /** Whose design it follows. */
  readonly credit: string;
  readonly help: Help;
  readonly hasStars: boolean;
  readonly scoreUnit: string;
  /** As the original game expects it in a set. */
  fileName(number: number): string;
  load(): Promise<{ readonly open: Opener }>;
}

/** Every game. */
export const GAMES: Readonly<Record<GameId, GameEntry>> = {
  wallj: {
    title: "Wall-J",
    blurb: "One robot, three timed bombs. Blast all the garbage into the cans.",
    credit: "follows the game by Pacien Tran-Girard and Adam Naili (UPEM, 2018).",
    help: WALLJ_HELP,
    hasStars: false,
    scoreUnit: "",
    fileName: (number) => `level${number}.txt`,
    load: () => import("./wallj.ts"),
  },
  sixes: {
    title: "Sixes Wild",
    blurb: "Join tiles that add up to six. Go long, and catch the multipliers.",
    credit: "follows the game by Marco Duran, Cameron Jones, Yahel Nachum, Aditya Nivarthi and Joey Perez (WPI).",
    help: SIXES_HELP,
    hasStars: true,
    scoreUnit: "point",
    fileName: (number) => `${number}.xml`,
    load: () => import("./sixes.ts"),
  },
  platformer: {
    title: "Dragon Dash",
    blurb: "Run, jump and stomp your way past the dragons to the flag.",
    credit: "is Tilecade's own. Its jumps reach as far as those of the Mario AI Framework, whose levels it can import.",
    help: PLATFORMER_HELP,
    hasStars: false,
    scoreUnit: "coin",
    fileName: (number) => `level${number}.txt`,
    load: () => import("./platformer.ts"),
  },
};

export const GAME_IDS: readonly GameId[] = Object.keys(GAMES) as GameId[];
