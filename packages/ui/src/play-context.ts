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
}

/** What the app round a game tells it, and hears from it. */
export interface PlayContext {
  /** Such as "Level 3 of 20". */
  readonly caption: string;
  readonly title: string;
  /** The address of the list of levels. */
  readonly backHref: string;
  /** What the button says that goes on after a win. */
  readonly nextLabel: string;
  readonly onEnd: (result: RunResult) => void;
  readonly onNext: () => void;
}
