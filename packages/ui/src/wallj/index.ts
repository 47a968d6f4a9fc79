import type { WalljLevel } from "@tilecade/level-format";
import { wallj } from "@tilecade/wallj-core";
import { html } from "lit";
import type { Stagecraft } from "../games/game.ts";
import { stagecraftOf } from "../games/stagecraft.ts";
import "./play.ts";
import { screeningOf } from "./screening.ts";

export function stage(level: WalljLevel): Stagecraft {
  return stagecraftOf(
    wallj,
    level,
    screeningOf,
    (context) => html`<tc-wallj .level=${level} .context=${context}></tc-wallj>`,
  );
}
