import { Task } from "@lit/task";
import { baseStyles } from "@tilecade/ui";
import { html, LitElement, type CSSResultGroup, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { hrefOf, partsOf } from "./route.ts";
import { screenAt } from "./screens/screen.ts";
import { notice } from "./screens/notice.ts";
import { FOLDER_ADDRESS } from "./sets.ts";

/** Shows the screen that the address names. */
@customElement("tc-arcade")
export class Arcade extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  @state() private hash = "";
  #shown: unknown;

  readonly #screen = new Task(this, {
    args: () => [this.hash] as const,
    task: ([hash]) => screenAt(partsOf(hash)),
    onComplete: ({ title, content, key }) => {
      document.title = title ? `${title} · Tilecade` : "Tilecade";
      this.#shown = keyed(key ?? this.hash, content);
      scrollTo(0, 0);
    },
    onError: (error) => {
      const cause = error instanceof Error ? error.message : String(error);
      this.#shown = notice("This could not be loaded", `${cause} Check the connection, and reload the page.`).content;
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    // Whoever named a folder has come to play it.
    if (FOLDER_ADDRESS && location.hash === "") history.replaceState(null, "", hrefOf("folder"));
    this.hash = location.hash;
    addEventListener("hashchange", () => (this.hash = location.hash));
  }

  override render(): TemplateResult {
    // The last screen stays until the next is ready, so nothing flashes.
    return html`<main aria-busy=${this.#screen.render({ pending: () => true }) ?? false}>${this.#shown}</main>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tc-arcade": Arcade;
  }
}
