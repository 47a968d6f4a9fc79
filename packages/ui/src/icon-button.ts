import { html, nothing, type TemplateResult } from "lit";
import { icon, type IconName } from "./icons.ts";

interface IconButtonOptions {
  /** The key that does the same, for the tooltip. */
  readonly key?: string;
  readonly disabled?: boolean;
  /** Makes it a switch. */
  readonly pressed?: boolean;
}

/** A button that shows only an icon. */
export function iconButton(
  name: string,
  picture: IconName,
  act: () => unknown,
  { key, disabled = false, pressed }: IconButtonOptions = {},
): TemplateResult {
  return html`<button
    class="button square"
    aria-label=${name}
    title=${key ? `${name} (${key})` : name}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${act}
  >
    ${icon(picture)}
  </button>`;
}
