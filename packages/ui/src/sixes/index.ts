import type { SixesLevel } from "@tilecade/level-format";
import { sixes } from "@tilecade/sixes-core";
import { html } from "lit";
import type { Stagecraft } from "../games/game.ts";
import { stagecraftOf } from "../games/stagecraft.ts";
import "./play.ts";
import { screeningOf } from "./screening.ts";

export function stage(level: SixesLevel): Stagecraft {
  return stagecraftOf(
    sixes,
    level,
    screeningOf,
    (context) => html`<tc-sixes .level=${level} .context=${context}></tc-sixes>`,
  );
}
