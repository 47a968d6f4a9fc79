import { baseStyles, GAME_IDS, partsOf, tell } from "@tilecade/ui";
import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import "./editor/editor.ts";
import "./list/list.ts";
import { openAt, type Opened } from "./open.ts";
import { store } from "./store.ts";

/** Shows a game's list of levels or an editor, as the address says. */
@customElement("tb-builder")
export class Builder extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  @state() private parts: readonly string[] | undefined;
  @state() private opened: Opened | undefined;
  #mode: readonly string[] = [];

  constructor() {
    super();
    store.listen(() => this.requestUpdate());
    addEventListener("hashchange", () => void this.#follow());
    void this.#follow();
  }

  override render(): TemplateResult {
    const { opened, parts } = this;
    const game = GAME_IDS.find((id) => id === parts?.[0]) ?? "wallj";
    return html`<main>
      <tc-banner .trouble=${store.trouble}></tc-banner>
      ${
        opened
          ? keyed(opened, html`<tb-editor .work=${opened.work} .place=${opened.place} .mode=${this.#mode}></tb-editor>`)
          : parts
            ? html`<tb-list .game=${game}></tb-list>`
            : nothing
      }
    </main>`;
  }

  async #follow(): Promise<void> {
    const { hash } = location;
    const parts = partsOf(hash);
    const [verb = "", id = ""] = parts;
    const stays = this.opened && verb === "edit" && this.renderRoot.querySelector("tb-editor")?.hasHad(id);
    const opened = stays
      ? this.opened
      : ["edit", "new", "copy"].includes(verb)
        ? await openAt(parts).catch(String)
        : undefined;
    if (!stays && hash !== location.hash) return;
    if (typeof opened === "string") {
      history.replaceState(null, "", "#/");
      void tell("This cannot be opened", opened);
    }
    this.#mode = verb === "edit" ? parts.slice(2) : [];
    [this.parts, this.opened] = [parts, typeof opened === "string" ? undefined : opened];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tb-builder": Builder;
  }
}
