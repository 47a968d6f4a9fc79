import { html, type TemplateResult } from "lit";
import type { SixesTable } from "./table.ts";

const LARGEST_SEED = 0xffff_ffff;

/** Shows the deal's seed, and takes another. */
export function renderSeedForm(table: SixesTable): TemplateResult {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector("input");
    const typed = field?.value.trim() ?? "";
    if (!/^\d+$/.test(typed) || Number(typed) > LARGEST_SEED) {
      field?.setCustomValidity(`A seed is a whole number from 0 to ${LARGEST_SEED}.`);
      field?.reportValidity();
      field?.addEventListener("input", () => field.setCustomValidity(""), { once: true });
      return;
    }
    field?.blur();
    table.restart(Number(typed));
  };
  return html`<form class="deal" @submit=${onSubmit}>
    <label class="soft"
      >Seed<input name="seed" inputmode="numeric" autocomplete="off" .value=${String(table.seed)}
    /></label>
    <button class="button" title="Start again with this seed">Deal</button>
  </form>`;
}
