import { baseStyles, count, icon } from "@tilecade/ui";
import { css, html, LitElement, type CSSResultGroup, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { GAME_IDS, GAMES } from "../games/table.ts";
import type { LevelSet } from "../level-set.ts";
import { isWon } from "../progress.ts";
import { hrefOf } from "../route.ts";
import { cardStyles } from "./card-styles.ts";

@customElement("tc-home")
export class Home extends LitElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    cardStyles,
    css`
      :host {
        display: grid;
        align-content: center;
        gap: clamp(20px, 5vh, 48px);
        box-sizing: border-box;
        min-height: 100dvh;
        padding: 28px 16px;
        text-align: center;
      }
      h1 {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 0.25em;
        font-size: clamp(2.8rem, 9vw, 4.6rem);
      }
      h1 img {
        width: 0.85em;
        rotate: -8deg;
      }
      header p {
        margin-top: 6px;
        font-size: 1.15rem;
      }
      ul {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 20px;
      }
      li {
        flex: 1 1 17rem;
        min-width: 0;
        max-width: 25rem;
      }
      .card {
        grid-template-rows: auto auto 1fr auto;
        gap: 8px;
        padding: 16px 18px 20px;
        text-align: left;
      }
      h2 {
        margin-top: 6px;
        font-size: 1.7rem;
        overflow-wrap: anywhere;
      }
      .foot {
        display: flex;
        align-items: center;
        justify-content: space-between;
        margin-top: 8px;
      }
      footer {
        font-size: 0.9rem;
      }
    `,
  ];

  @property({ attribute: false }) sets: readonly LevelSet[] = [];

  override render(): TemplateResult {
    return html`<header>
        <h1><img src="icon.svg" alt="" />Tilecade</h1>
        <p class="soft">Small games. Every level proven winnable.</p>
      </header>
      <ul>
        ${this.sets.map(renderSet)}
      </ul>
      <footer class="soft">Play your own levels with <code>tilecade play &lt;folder&gt;</code></footer>`;
  }
}

function renderSet({ path, title, levels }: LevelSet): TemplateResult {
  const id = GAME_IDS.find((candidate) => candidate === path[0]);
  const game = id && GAMES[id];
  const cover = levels.find(({ number }) => number === game?.cover) ?? levels[0];
  const won = levels.filter(isWon).length;
  return html`<li>
    <a class="card" href=${hrefOf(...path)}>
      <tc-preview .picture=${cover?.picture}></tc-preview>
      <h2>${title}</h2>
      <p class="soft">${game?.blurb ?? "The levels in your own folder, in order."}</p>
      <p class="foot">
        <span>${won > 0 ? `${won} of ${levels.length} won` : count(levels.length, "level")}</span>
        <span class="button primary">${icon("play")}Play</span>
      </p>
    </a>
  </li>`;
}
