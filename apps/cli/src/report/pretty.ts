import type { ProofStatus } from "@tilecade/checker";
import type { Diagnostic } from "@tilecade/level-format";
import type { FileReport } from "../check-file.ts";
import { colours } from "./colours.ts";
import { excerpt } from "./excerpt.ts";
import { printable } from "./printable.ts";
import { summarise } from "./summary.ts";

const PAINTS = { error: colours.red, warning: colours.yellow, info: colours.cyan };

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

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

/** A diagnostic about the whole file has a position too, but nothing there to look at. */
function pointsAtText({ code, cell, field }: Diagnostic): boolean {
  return cell !== undefined || field !== undefined || /^(text|xml)\//.test(code);
}

export function formatSummary(reports: readonly FileReport[], skipped: number): string {
  const { files, errors, warnings } = summarise(reports);
  const having = (status: ProofStatus): number =>
    reports.filter(({ valid, proof }) => valid && proof === status).length;
  const details = [
    [having("verified"), "verified"],
    [having("solved"), "solved"],
    [having("unknown"), "not solved"],
    [having("none"), "without a proof"],
    [reports.filter(({ valid }) => !valid).length, "invalid"],
  ].filter(([amount]) => amount !== 0);
  const levels = count(files, "level") + (details.length > 0 ? ` (${details.map((d) => d.join(" ")).join(", ")})` : "");
  const paint = errors > 0 ? colours.red : warnings > 0 ? colours.yellow : colours.green;
  const problems = errors + warnings === 0 ? "no problems" : `${count(errors, "error")}, ${count(warnings, "warning")}`;
  return `${levels}: ${paint(problems)}.${skipped > 0 ? ` Skipped ${count(skipped, "other file")}.` : ""}\n`;
}
