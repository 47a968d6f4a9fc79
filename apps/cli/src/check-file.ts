import { checkLevel, type CheckOptions, type LevelReport } from "@tilecade/checker";
import { linesOf, MAX_LEVEL_BYTES, proofPathOf, type Diagnostic } from "@tilecade/level-format";
import { MAX_REPLAY_BYTES } from "@tilecade/replay";
import { causeOf, codeOf } from "./exit.ts";
import { readUpTo } from "./files.ts";

export interface FileReport extends LevelReport {
  readonly path: string;
  /** The file's lines, kept only where there is a diagnostic to show them for. */
  readonly lines: readonly string[];
}

export function fileError(code: string, message: string): Diagnostic {
  return { code, severity: "error", message, line: 1, column: 1 };
}

/** Checks a level file with the proof that lies beside it. A file that cannot be read gets a diagnostic. */
export async function checkFile(path: string, options: CheckOptions): Promise<FileReport> {
  let content: Uint8Array;
  try {
    content = readUpTo(path, MAX_LEVEL_BYTES);
  } catch (error) {
    const diagnostics = [fileError("input/unreadable", `The file cannot be read: ${causeOf(error)}.`)];
    return { path, game: null, name: "", valid: false, levelHash: null, proof: "none", diagnostics, lines: [] };
  }
  let proof: Uint8Array | undefined;
  const problems: Diagnostic[] = [];
  try {
    proof = readUpTo(proofPathOf(path), MAX_REPLAY_BYTES);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") {
      problems.push(fileError("input/unreadable", `${proofPathOf(path)} cannot be read: ${causeOf(error)}.`));
    }
  }
  const report = await checkLevel(content, { ...options, proof });
  const diagnostics = [...report.diagnostics, ...problems];
  return { path, ...report, diagnostics, lines: diagnostics.length > 0 ? linesOf(content) : [] };
}
