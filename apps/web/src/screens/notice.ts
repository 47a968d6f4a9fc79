import { baseStyles } from "@tilecade/ui";
import { css, html, LitElement, type CSSResultGroup, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { hrefOf } from "../route.ts";

/** A screen that only says why there is no other. */
export function notice(title: string, text: string): { title: string; content: TemplateResult } {
  return { title, content: html`<tc-notice .heading=${title} .text=${text}></tc-notice>` };
}

@customElement("tc-notice")
export class Notice extends LitElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: 16px;
        min-height: 90dvh;
        padding: 0 20px;
        text-align: center;
      }
    `,
  ];

  @property() heading = "";
  @property() text = "";

  override render(): TemplateResult {
    return html`<h1>${this.heading}</h1>
      <p class="soft">${this.text}</p>
      <a class="button primary" href=${hrefOf()}>To the arcade</a>`;
  }
}
