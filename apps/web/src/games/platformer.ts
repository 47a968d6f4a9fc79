import { readPlatformer } from "@tilecade/level-format";
import { platformerPicture } from "@tilecade/ui/platformer/preview";
import { html } from "lit";
import type { ArcadeGame } from "./game.ts";

const LOOK_NAMES = { meadow: "Meadow", cave: "Cave", castle: "Castle", frost: "Frost" } as const;

export const platformerGame: ArcadeGame = {
  campaign: import.meta.glob<string>("../../../../levels/platformer/*.txt", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
  open(content) {
    const { draft, level, diagnostics } = readPlatformer(content);
    return {
      name: draft?.name ?? "",
      diagnostics,
      playable: level && {
        game: "platformer",
        hash: level.hash,
        kind: LOOK_NAMES[level.look],
        goal: level.hint || "Reach the flag.",
        picture: platformerPicture(level),
        async load() {
          await import("@tilecade/ui/platformer");
          return (context) => html`<tc-platformer .level=${level} .context=${context}></tc-platformer>`;
        },
      },
    };
  },
};
