import { baseStyles, count, icon } from "@tilecade/ui";
import { css, html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { LevelSet, Reject, SetLevel } from "../level-set.ts";
import { isWon } from "../progress.ts";
import { hrefOf } from "../route.ts";
import { cardStyles } from "./card-styles.ts";

@customElement("tc-level-list")
export class LevelList extends LitElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    cardStyles,
    css`
      :host {
        display: block;
        max-width: 78rem;
        margin: auto;
        padding-bottom: 32px;
      }
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(clamp(9.5rem, 30vw, 13.5rem), 1fr));
        gap: clamp(10px, 2vw, 16px);
        padding: 10px 12px;
      }
      .card {
        gap: 8px;
        padding: 12px;
        border-radius: 16px;
      }
      .card.next {
        border-color: var(--accent);
      }
      .name {
        display: flex;
        align-items: center;
        gap: 8px;
        font-weight: 500;
      }
      .name span:nth-child(2) {
        flex: 1;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .won {
        display: grid;
        padding: 3px;
        border-radius: 50%;
        background: var(--good);
        color: var(--surface);
        font-size: 0.75rem;
      }
      section {
        margin: 16px 12px;
        padding: 16px 18px;
        border: 1px solid var(--bad);
        border-radius: var(--radius-large);
        background: var(--surface);
        overflow-wrap: anywhere;
      }
      section h2 {
        display: flex;
        gap: 8px;
        color: var(--bad);
        font-size: 1.15rem;
      }
      section li + li {
        margin-top: 6px;
      }
      section h3 {
        margin: 14px 0 4px;
        font-size: 1rem;
      }
    `,
  ];

  @property({ attribute: false }) set!: LevelSet;

  override render(): TemplateResult {
    const { slug, title, caption, levels, rejects } = this.set;
    const won = levels.filter(isWon).length;
    const next = levels.find((level) => !isWon(level));
    return html`<tc-top-bar
        .heading=${title}
        .caption=${`${caption} · ${won} of ${levels.length} won`}
        .backHref=${hrefOf()}
        backLabel="Back to the arcade"
      >
        ${
          next
            ? html`<a class="button primary" href=${hrefOf(slug, next.slug)}
                >${icon("play")}${won > 0 ? "Continue" : "Play"}</a
              >`
            : nothing
        }
      </tc-top-bar>
      <ol aria-label="Levels">
        ${levels.map((level) => this.#renderLevel(level, level === next))}
      </ol>
      ${rejects.length > 0 ? renderRejects(rejects) : nothing}`;
  }

  #renderLevel(level: SetLevel, isNext: boolean): TemplateResult {
    return html`<li>
      <a class="card ${isNext ? "next" : ""}" href=${hrefOf(this.set.slug, level.slug)}>
        <tc-preview .picture=${level.picture}></tc-preview>
        <p class="name">
          <span class="soft">${level.number}</span>
          <span>${level.name}</span>
          ${isWon(level) ? html`<span class="won" role="img" aria-label="won">${icon("check")}</span>` : nothing}
        </p>
      </a>
    </li>`;
  }
}

function renderRejects(rejects: readonly Reject[]): TemplateResult {
  return html`<section aria-labelledby="rejects">
    <h2 id="rejects">${icon("warning")}${count(rejects.length, "file")} cannot be played</h2>
    ${rejects.map(
      ({ file, reasons }) =>
        html`<h3>${file}</h3>
          <ul class="soft">
            ${reasons.map((reason) => html`<li>${reason}</li>`)}
          </ul>`,
    )}
  </section>`;
}
