import { pathToFileURL } from "node:url";
import { CODES } from "@tilecade/checker";
import manifest from "../../package.json" with { type: "json" };
import { JsonList, toJson } from "./json-list.ts";
import { pathInProject } from "./place.ts";
import type { Reporter } from "./reporter.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = { error: "error", warning: "warning", info: "note" } as const;

/**
 * Braces are always doubled (section 3.11.5). Brackets and backslashes need no escape (3.11.6), and some viewers would
 * show it, so they get one only in a text that could be taken for a link.
 */
function plain(text: string): { text: string } {
  const doubled = text.replace(/[{}]/g, "$&$&");
  return { text: text.includes("](") ? doubled.replace(/[\\[\]]/g, "\\$&") : doubled };
}

function uriOf(path: string): string {
  const inProject = pathInProject(path);
  // Through a buffer, half of a surrogate pair becomes a character that can be encoded.
  return inProject === undefined
    ? pathToFileURL(path).href
    : Buffer.from(inProject).toString().split("/").map(encodeURIComponent).join("/");
}

/** SARIF 2.1.0. */
export function sarifReporter(): Reporter {
  const codes = Object.keys(CODES);
  const rules = Object.entries(CODES).map(([id, { severity, meaning, advice }]) => ({
    id,
    shortDescription: plain(meaning.replace(/(?<=\.) [A-Z].*/, "")),
    fullDescription: plain(meaning),
    help: plain(advice),
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  const tool = toJson({ driver: { name: "tilecade", version: manifest.version, rules } }, "      ");
  const head = `{\n  "$schema": "${SCHEMA}",\n  "version": "2.1.0",\n  "runs": [\n    {\n      "tool": ${tool},\n`;
  const results = new JsonList(`${head}      "columnKind": "utf16CodeUnits",\n      "results": `, "      ");
  return {
    file: ({ path, diagnostics }) =>
      diagnostics
        .map(({ code, severity, message, line, column }) => {
          const physicalLocation = {
            artifactLocation: { uri: uriOf(path) },
            region: { startLine: line, startColumn: column },
          };
          return results.item({
            ruleId: code,
            ruleIndex: codes.indexOf(code),
            level: LEVELS[severity],
            message: plain(message),
            locations: [{ physicalLocation }],
          });
        })
        .join(""),
    end: () => results.close("\n    }\n  ]\n}\n"),
  };
}
