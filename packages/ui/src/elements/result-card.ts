import { css, html, LitElement, type CSSResultGroup, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { baseStyles } from "../styles.ts";

/** A card over the play field that says how a run stands. Its buttons go into the slot `actions`. */
@customElement("tc-result-card")
export class ResultCard extends LitElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        z-index: 1;
        display: grid;
        place-items: center;
        padding: 8px;
        pointer-events: none;
      }
      section {
        display: grid;
        gap: 12px;
        justify-items: center;
        min-width: min(20rem, 100%);
        max-width: min(28rem, 100%);
        max-height: 100%;
        padding: 22px 20px;
        overflow: auto;
        border: 1px solid var(--line);
        border-radius: var(--radius-large);
        background: var(--surface);
        box-shadow: var(--shadow);
        text-align: center;
        pointer-events: auto;
        /* The wait leaves the last moment of the run in sight. */
        animation: arrive var(--slow) var(--slow) cubic-bezier(0.2, 1.4, 0.5, 1) backwards;
      }
      :host([instant]) section {
        animation: none;
      }
      h2 {
        font-size: 2rem;
      }
      :host([won]) h2 {
        color: var(--accent);
      }
      div {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 10px;
        margin-top: 4px;
      }
      @keyframes arrive {
        from {
          opacity: 0;
          scale: 0.8;
        }
        /* A tap that was meant for the board must not press a button that has not been seen. */
        from,
        to {
          pointer-events: none;
        }
      }
    `,
  ];

  @property() heading = "";

  override render(): TemplateResult {
    return html`<section role="dialog" aria-labelledby="heading">
      <h2 id="heading">${this.heading}</h2>
      <slot></slot>
      <div><slot name="actions"></slot></div>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tc-result-card": ResultCard;
  }
}
