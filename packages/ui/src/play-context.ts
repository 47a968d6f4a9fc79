import type { Replay } from "@tilecade/replay";

/** How a run ended. */
export interface RunResult {
  readonly replay: Replay;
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
