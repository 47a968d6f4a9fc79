import { css, html, LitElement, type CSSResultGroup, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { baseStyles } from "../styles.ts";

const SHOWN_MS = 5000;

interface ToastOptions {
  /** The note goes early if the address changes. Default: false. */
  readonly thisScreenOnly?: boolean;
}

/** Short notes that come and go, and are never in the way of a click. */
@customElement("tc-toasts")
export class Toasts extends LitElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      div {
        position: fixed;
        inset: 68px 12px auto;
        z-index: 10;
        display: grid;
        justify-items: end;
        gap: 8px;
        pointer-events: none;
      }
      p {
        display: flex;
        align-items: center;
        gap: 10px;
        max-width: 26rem;
        padding: 10px 16px;
        border: 2px solid var(--accent);
        border-radius: var(--radius);
        background: var(--surface);
        box-shadow: var(--shadow);
        overflow-wrap: anywhere;
        animation: slide var(--slow) ease-out;
      }
      @keyframes slide {
        from {
          translate: 40px;
        }
      }
    `,
  ];

  @state() private notes: readonly { readonly text: string }[] = [];

  add(text: string, { thisScreenOnly = false }: ToastOptions = {}): void {
    const note = { text };
    this.notes = [...this.notes.slice(-2), note];
    const remove = (): void => {
      this.notes = this.notes.filter((other) => other !== note);
    };
    setTimeout(remove, SHOWN_MS);
    if (thisScreenOnly) addEventListener("hashchange", remove, { once: true });
  }

  override render(): TemplateResult {
    return html`<div role="log">${this.notes.map(({ text }) => html`<p>${text}</p>`)}</div>`;
  }
}

/** Shows a note in the page's `tc-toasts`. */
export function toast(text: string, options?: ToastOptions): void {
  document.querySelector("tc-toasts")?.add(text, options);
}

declare global {
  interface HTMLElementTagNameMap {
    "tc-toasts": Toasts;
  }
}
