import { html, type TemplateResult } from "lit";
import { icon } from "./icons.ts";

/** Three stars, of which those that are earned are filled. */
export function renderStars(earned: number): TemplateResult {
  return html`<span class="stars" role="img" aria-label="${earned} of 3 stars">
    ${[1, 2, 3].map((star) => html`<span class=${star <= earned ? "earned" : ""}>${icon("star")}</span>`)}
  </span>`;
}
