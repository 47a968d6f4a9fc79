import type { PlatformerLevel } from "@tilecade/level-format";
import { platformer } from "@tilecade/platformer-core";
import { html } from "lit";
import type { Stagecraft } from "../games/game.ts";
import { stagecraftOf } from "../games/stagecraft.ts";
import "./play.ts";
import { screeningOf } from "./screening.ts";

export function stage(level: PlatformerLevel): Stagecraft {
  return stagecraftOf(
    platformer,
    level,
    screeningOf,
    (context) => html`<tc-platformer .level=${level} .context=${context}></tc-platformer>`,
  );
}
