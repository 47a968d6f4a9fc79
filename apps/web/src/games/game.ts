import type { Diagnostic, FileContent, GameId } from "@tilecade/level-format";
import type { Picture, PlayContext } from "@tilecade/ui";
import type { TemplateResult } from "lit";

/** A valid level, whatever its game. */
export interface Playable {
  readonly game: GameId;
  readonly hash: string;
  /** Such as "Lightning". */
  readonly kind: string;
  readonly goal: string;
  readonly picture: Picture;
  /** Loads the engine and the renderer, and gives what shows the game. */
  load(): Promise<(context: PlayContext) => TemplateResult>;
}

export interface OpenLevel {
  /** Empty for none. */
  readonly name: string;
  readonly playable: Playable | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** What the arcade needs of a game. */
export interface ArcadeGame {
  /** The text of each campaign level, by path. */
  readonly campaign: Readonly<Record<string, string>>;
  open(content: FileContent): OpenLevel;
}
