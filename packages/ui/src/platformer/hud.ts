import type { PlatformerView } from "@tilecade/platformer-core";
import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../icons.ts";
import { clockTime } from "../words.ts";

/** Health, shield, coins and time. */
export function renderHud({ health, shield, coins }: PlatformerView, seconds: number): TemplateResult {
  return html`<div class="hud">
    <span role="img" aria-label="Health ${health} of 2${shield ? ", and a shield" : ""}">
      ${[1, 2].map((heart) => html`<span class="heart ${heart <= health ? "full" : ""}">${icon("heart")}</span>`)}
      ${shield ? html`<span class="shield full">${icon("shield")}</span>` : nothing}
    </span>
    <span role="img" aria-label="Coins: ${coins}"><span class="coin">${icon("coin")}</span>${coins}</span>
    <span role="timer" aria-label="Time">${icon("clock")}${clockTime(seconds)}</span>
  </div>`;
}
