import { pathInProject } from "./place.ts";
import { formatSummary } from "./pretty.ts";
import { printable } from "./printable.ts";
import type { Reporter } from "./reporter.ts";

const COMMANDS = { error: "error", warning: "warning", info: "notice" } as const;

function escaped(text: string, special: RegExp): string {
  return printable(text.replace(special, encodeURIComponent));
}

/** Workflow commands, which GitHub Actions shows as annotations. No name can end a command or start another. */
export function githubReporter(): Reporter {
  return {
    file: ({ path, diagnostics }) =>
      diagnostics
        .map(({ severity, code, message, line, column }) => {
          const file = pathInProject(path) ?? path;
          const properties = Object.entries({ title: code, file, line, col: column }).map(
            ([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`,
          );
          // The log shows only the message, so that names the place too.
          return `::${COMMANDS[severity]} ${properties.join(",")}::${escaped(`${file}:${line}:${column} ${message}`, /[%\r\n]/g)}\n`;
        })
        .join(""),
    end: formatSummary,
  };
}
