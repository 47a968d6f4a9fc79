import type { Diagnostic } from "@tilecade/level-format";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Draft, Work } from "./kit.ts";

export interface Field<Own> {
  /** As diagnostics name it. */
  readonly field: string;
  readonly label: string;
  readonly value: string | number;
  readonly change: (text: string) => Own;
  readonly keypad?: "numeric" | "decimal";
  readonly onEnter?: () => void;
}

/** The diagnostics of a field and of its parts. */
function problemsOf(diagnostics: readonly Diagnostic[], field: string): Diagnostic[] {
  return diagnostics.filter((each) => each.severity !== "info" && `${each.field ?? ""}.`.startsWith(`${field}.`));
}

/** What is typed goes into the draft as it is, so that a bad value is marked and never replaced. */
export function renderInput<Own extends Draft>(work: Work<Own, unknown>, spec: Field<Own>): TemplateResult {
  const { field, label, value, change, keypad, onEnter } = spec;
  const group = field.replace(/\..*/, "");
  const [problem] = work.checked.diagnostics.filter(
    (each) => each.severity !== "info" && [field, group].includes(each.field ?? ""),
  );
  return html`<label class="field">
    <span>${label}</span>
    <input
      data-field=${field}
      class=${problem?.severity ?? ""}
      inputmode=${keypad ?? nothing}
      autocomplete="off"
      aria-invalid=${problem?.severity === "error"}
      aria-describedby="about-${group}"
      .value=${live(String(value))}
      @input=${({ target }: Event) => work.edit(change((target as HTMLInputElement).value), field)}
      @keydown=${({ key }: KeyboardEvent) => key === "Enter" && onEnter?.()}
    />
  </label>`;
}

/** The reasons why a field or its parts are marked. */
export function renderReasons(work: Work<Draft, unknown>, field: string): TemplateResult {
  const problems = problemsOf(work.checked.diagnostics, field);
  return html`<p id="about-${field}" class="reason ${problems[0]?.severity ?? ""}" ?hidden=${problems.length === 0}>
    ${problems.map(({ message }) => message).join(" ")}
  </p>`;
}

export function renderText<Own extends Draft>(work: Work<Own, unknown>, spec: Field<Own>): TemplateResult {
  return html`${renderInput(work, spec)}${renderReasons(work, spec.field)}`;
}

export function renderChoice<Own extends Draft>(
  work: Work<Own, unknown>,
  { field, label, value, change }: Field<Own>,
  options: Readonly<Record<string, string>>,
): TemplateResult {
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="columns two">
      ${Object.entries(options).map(
        ([option, name]) =>
          html`<button
            class="button"
            data-field=${field}
            aria-pressed=${option === value}
            @click=${() => work.edit(change(option))}
          >
            ${name}
          </button>`,
      )}
    </div>
    ${renderReasons(work, field)}
  </fieldset>`;
}

export function renderName<Own extends Draft>(work: Work<Own, unknown>): TemplateResult {
  const change = (name: string): Own => ({ ...work.draft, name });
  return renderText(work, { field: "name", label: "Name", value: work.draft.name, change });
}

export function renderHint<Own extends Draft & { readonly hint: string }>(work: Work<Own, unknown>): TemplateResult {
  const change = (hint: string): Own => ({ ...work.draft, hint });
  return renderText(work, { field: "hint", label: "Hint for the player", value: work.draft.hint, change });
}

export function renderSwitch(label: string, on: boolean, toggle: () => void): TemplateResult {
  return html`<label class="row"><input type="checkbox" .checked=${live(on)} @change=${toggle} />${label}</label>`;
}
