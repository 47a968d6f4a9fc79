import type { Diagnostic } from "@tilecade/level-format";
import { icon } from "@tilecade/ui";
import { html, type TemplateResult } from "lit";

export type Problem = Pick<Diagnostic, "severity" | "message" | "cell" | "field"> & { readonly code?: string };

const RANK = { error: 0, warning: 1, info: 2 } as const;
const WORDS = { error: "Error", warning: "Warning", info: "Note" } as const;

/** The validator's diagnostics, the worst first. Each leads to its place. */
export function renderChecks(problems: readonly Problem[], goTo: (problem: Problem) => void): TemplateResult {
  return html`<ul class="checks" aria-label="Checks" aria-live="polite">
    <li class="fine" ?hidden=${problems.some(({ severity }) => severity === "error")}>
      ${icon("check")}The level is valid.
    </li>
    ${problems
      .toSorted((a, b) => RANK[a.severity] - RANK[b.severity])
      .map(
        (problem) =>
          html`<li>
            <button @click=${() => goTo(problem)}>
              <b class=${problem.severity}>${WORDS[problem.severity]}</b> ${problem.message}
            </button>
          </li>`,
      )}
  </ul>`;
}
