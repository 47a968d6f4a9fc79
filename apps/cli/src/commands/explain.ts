import { CODES, type CodeEntry } from "@tilecade/checker";
import { UsageError } from "../exit.ts";
import { colours } from "../report/colours.ts";

/** Without a code it lists them all. The part after the slash is enough. */
export function explain(typed: string | undefined): string {
  const entries = Object.entries(CODES);
  if (typed === undefined) return entries.map(([code, { severity }]) => `${code.padEnd(28)} ${severity}\n`).join("");
  const wanted = typed.toLowerCase();
  const found = entries.filter(([code]) => code === wanted || code.split("/").includes(wanted));
  if (found.length > 0) return found.map(([code, entry]) => describe(code, entry)).join("\n");
  const words = wanted.split(/\W+/).filter((word) => word.length > 2);
  const likeness = (code: string): number => words.filter((word) => code.includes(word.slice(0, 5))).length;
  const [nearest = ""] = Object.keys(CODES).sort((a, b) => likeness(b) - likeness(a));
  const guess = likeness(nearest) > 0 ? ` Did you mean ${nearest}?` : "";
  throw new UsageError(`There is no code ${typed}.${guess} "tilecade explain" lists them all.`);
}

function describe(code: string, { severity, adjustable, meaning, advice }: CodeEntry): string {
  const setting = adjustable
    ? `\n  Its severity can be set in tilecade.json: { "severities": { "${code}": "off" } }\n`
    : "";
  return `${colours.bold(code)} (${severity})\n\n  ${meaning}\n  ${advice}\n${setting}`;
}
