import type { Diagnostic } from "@tilecade/level-format";
import { count, linesOf } from "@tilecade/level-format/internal";
import type { FileReport } from "../work/examine.ts";
import { colours } from "./colours.ts";
import { excerpt, linesNear } from "./excerpt.ts";
import { printable } from "./printable.ts";
import type { Reporter } from "./reporter.ts";
import type { Tally } from "./tally.ts";

const STANDINGS = {
  verified: "verified",
  solved: "solved",
  unknown: "not solved",
  impossible: "impossible",
  stale: "with a stale proof",
  broken: "with a broken proof",
  none: "without a proof",
  invalid: "invalid",
};
const PAINTS = { error: colours.red, warning: colours.yellow, info: colours.cyan };

export function formatDiagnostics({
  path,
  lines,
  diagnostics,
}: Pick<FileReport, "path" | "lines" | "diagnostics">): string {
  return diagnostics
    .map((diagnostic) => {
      const { line, column, severity, code, message } = diagnostic;
      const paint = PAINTS[severity];
      const heading = `${colours.bold(`${printable(path)}:${line}:${column}`)} ${paint(severity)} ${colours.dim(code)}`;
      const rows = pointsAtText(diagnostic) ? excerpt(lines, diagnostic, paint) : "";
      return `${heading}\n  ${printable(message)}\n${rows}\n`;
    })
    .join("");
}

/** The same for a file whose content is at hand. */
export function formatDiagnosticsIn(path: string, content: Uint8Array, diagnostics: readonly Diagnostic[]): string {
  return formatDiagnostics({ path, lines: linesNear(linesOf(content), diagnostics), diagnostics });
}

/** A diagnostic about the whole file has a position too, but nothing there to look at. */
function pointsAtText({ code, cell, field }: Diagnostic): boolean {
  return cell !== undefined || field !== undefined || /^(text|xml)\//.test(code);
}

export function formatSummary({ levels, errors, warnings, skipped, fixed }: Tally): string {
  const standings = (Object.keys(STANDINGS) as (keyof typeof STANDINGS)[]).filter((standing) => levels[standing] > 0);
  const details = standings.map((standing) => `${levels[standing]} ${STANDINGS[standing]}`).join(", ");
  const total = standings.reduce((sum, standing) => sum + levels[standing], 0);
  const paint = errors > 0 ? colours.red : warnings > 0 ? colours.yellow : colours.green;
  const problems = errors + warnings === 0 ? "no problems" : `${count(errors, "error")}, ${count(warnings, "warning")}`;
  const others = [
    fixed > 0 ? ` Tidied ${count(fixed, "file")}.` : "",
    skipped > 0 ? ` Skipped ${count(skipped, "other file")}.` : "",
  ];
  return `${count(total, "level")}${details && ` (${details})`}: ${paint(problems)}.${others.join("")}
`;
}

export function prettyReporter(): Reporter {
  return { file: formatDiagnostics, end: formatSummary };
}
