import type { Replay } from "@tilecade/replay";

/** How a run ended. */
export interface RunResult {
  readonly replay: Replay;
  /** Points or coins, in a game that counts them. */
  readonly score?: number;
  /** From 0 to 3, in a game that gives them. */
  readonly stars?: number;
  /** Of game time, in a game where less is better. */
  readonly seconds?: number;
  /** The badges that this run has earned by itself, by their names within the game. */
  readonly feats: readonly string[];
}

export interface Link {
  readonly label: string;
  readonly href: string;
}

/** What the app round a game tells it, and hears from it. */
export interface PlayContext {
  /** Such as "Level 3 of 20". */
  readonly caption: string;
  readonly title: string;
  /** Where the player came from. */
  readonly backHref: string;
  readonly backLabel: string;
  /** What the button says that goes on after a win. */
  readonly nextLabel: string;
  /** A run to go on with, in a game that can be left and resumed. */
  readonly unfinished?: Replay;
  /** What there is to watch. */
  readonly replays: () => readonly Link[];
  /** A verified win, if the level has one. */
  readonly proof: () => Promise<Replay | undefined>;
  /** Hears of each step in a run that can be resumed. */
  readonly onStep?: (replay: Replay) => void;
  /** The game shows its ending once this is done, so that a win that was seen is never lost. */
  readonly onEnd: (result: RunResult) => Promise<void>;
  readonly onNext: () => void;
}
