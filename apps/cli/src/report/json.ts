import type { FileReport } from "../check-file.ts";
import { summarise } from "./summary.ts";

export function formatJson(reports: readonly FileReport[]): string {
  const files = reports.map(({ path, game, name, valid, levelHash, proof, diagnostics }) => {
    return { path, game, name, valid, levelHash, proof, diagnostics };
  });
  return `${JSON.stringify({ version: 1, files, summary: summarise(reports) }, null, 2)}\n`;
}
