import { readSixes } from "@tilecade/level-format";
import { goalOf, sixesPicture, TYPE_NAMES } from "@tilecade/ui/sixes/preview";
import { html } from "lit";
import type { ArcadeGame } from "./game.ts";

export const sixesGame: ArcadeGame = {
  campaign: import.meta.glob<string>("../../../../levels/sixes/*.xml", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
  open(content) {
    const { draft, level, diagnostics } = readSixes(content);
    return {
      name: draft?.name ?? "",
      diagnostics,
      playable: level && {
        game: "sixes",
        hash: level.hash,
        kind: TYPE_NAMES[level.type],
        goal: goalOf(level),
        picture: sixesPicture(level),
        async load() {
          await import("@tilecade/ui/sixes");
          return (context) => html`<tc-sixes .level=${level} .context=${context}></tc-sixes>`;
        },
      },
    };
  },
};
