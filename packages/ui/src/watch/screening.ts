import type { TemplateResult } from "lit";
import type { Scene } from "../stage/stage.ts";
import type { Deck } from "./reel.ts";

/** Lets the game's time pass before a frame, and says whether it is running. */
export type Pass = (seconds: number) => boolean;

/** A game set up to be watched. */
export interface Screening {
  readonly table: Deck & {
    readonly tickRate: number;
    readonly playing: boolean;
    restart(seed: number, prepare: () => void): void;
    advance(seconds: number, beat: () => void): void;
  };
  readonly scene: Scene;
  /** How long to show an input that took no game time. */
  readonly pauseSeconds: number;
  /** The counters, as the run stands. */
  standing(): TemplateResult | string;
}
