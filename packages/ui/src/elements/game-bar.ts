import { css, html, LitElement, type CSSResultGroup, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { icon } from "../icons.ts";
import type { PlayContext } from "../play-context.ts";
import { isMuted, setMuted } from "../sound.ts";
import { baseStyles } from "../styles.ts";
import "./top-bar.ts";

/** A game's rules in a few sentences, and its controls. */
export interface Help {
  readonly rules: readonly string[];
  readonly controls: readonly (readonly [input: string, effect: string])[];
}

/** The head of every game: its counters go into the slot. It sends `help-open` when the rules cover the game. */
@customElement("tc-game-bar")
export class GameBar extends LitElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      dialog {
        width: min(34rem, 100vw - 24px);
        max-width: none;
        padding: 20px 22px;
        border: 1px solid var(--line);
        border-radius: var(--radius-large);
        background: var(--surface);
        box-shadow: var(--shadow);
        color: var(--text);
      }
      dialog::backdrop {
        background: #080a1ca8;
      }
      form {
        display: flex;
        align-items: center;
        justify-content: space-between;
      }
      p {
        margin-top: 10px;
      }
      dl {
        display: grid;
        grid-template-columns: fit-content(45%) 1fr;
        gap: 6px 16px;
        margin-top: 16px;
        padding-top: 16px;
        border-top: 1px solid var(--line);
        font-size: 0.95rem;
      }
      dt {
        color: var(--accent);
        font-weight: 500;
      }
    `,
  ];

  @property({ attribute: false }) context!: PlayContext;
  @property({ attribute: false }) help!: Help;
  @query("dialog") private dialog!: HTMLDialogElement;

  override render(): TemplateResult {
    const { title, caption, backHref } = this.context;
    const soundLabel = isMuted() ? "Turn the sound on" : "Turn the sound off";
    return html`<tc-top-bar .heading=${title} .caption=${caption} .backHref=${backHref} backLabel="Back to the levels">
        <slot></slot>
        <button class="button square" aria-label=${soundLabel} title=${soundLabel} @click=${this.#toggleSound}>
          ${icon(isMuted() ? "mute" : "sound")}
        </button>
        <button class="button square" aria-label="How to play" title="How to play" @click=${this.#openHelp}>
          ${icon("help")}
        </button>
      </tc-top-bar>
      <dialog aria-labelledby="help" closedby="any">
        <form method="dialog">
          <h2 id="help">How to play</h2>
          <button class="button square" aria-label="Close">${icon("close")}</button>
        </form>
        ${this.help.rules.map((rule) => html`<p>${rule}</p>`)}
        <dl>
          ${this.help.controls.map(
            ([input, effect]) =>
              html`<dt>${input}</dt>
                <dd>${effect}</dd>`,
          )}
        </dl>
      </dialog>`;
  }

  readonly #toggleSound = (): void => {
    setMuted(!isMuted());
    this.requestUpdate();
  };

  readonly #openHelp = (): void => {
    this.dialog.showModal();
    this.dispatchEvent(new Event("help-open"));
  };
}

declare global {
  interface HTMLElementTagNameMap {
    "tc-game-bar": GameBar;
  }
}
