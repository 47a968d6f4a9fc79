import { checkLevel, type CheckOptions, type LevelReport, type LevelSummary } from "@tilecade/checker";
import { linesOf, MAX_LEVEL_BYTES, proofPathOf, type Diagnostic } from "@tilecade/level-format";
import { MAX_REPLAY_BYTES } from "@tilecade/replay";
import { causeOf, codeOf } from "./exit.ts";
import { readUpTo } from "./files.ts";

interface InFile {
  readonly path: string;
  /** The file's lines, kept only where there is a diagnostic to show them for. */
  readonly lines: readonly string[];
}

export type FileReport<Report = LevelReport> = Report & InFile;

export function fileError(code: string, message: string): Diagnostic {
  return { code, severity: "error", message, line: 1, column: 1 };
}

/** Reads a level file and has it examined. One that cannot be read gets a diagnostic, and `lacking` for the rest. */
export async function reportOnFile<Extra>(
  path: string,
  examine: (content: Uint8Array) => Promise<LevelSummary & Extra>,
  lacking: Extra,
): Promise<FileReport<LevelSummary & Extra>> {
  let content: Uint8Array;
  try {
    content = readUpTo(path, MAX_LEVEL_BYTES);
  } catch (error) {
    const diagnostics = [fileError("input/unreadable", `The file cannot be read: ${causeOf(error)}.`)];
    return { path, game: null, name: "", valid: false, levelHash: null, diagnostics, ...lacking, lines: [] };
  }
  const report = await examine(content);
  return { path, ...report, lines: report.diagnostics.length > 0 ? linesOf(content) : [] };
}

/** Checks a level file with the proof that lies beside it. */
export function checkFile(path: string, options: CheckOptions): Promise<FileReport> {
  const examine = async (content: Uint8Array): Promise<LevelReport> => {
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
    return { ...report, diagnostics: [...report.diagnostics, ...problems] };
  };
  return reportOnFile<Pick<LevelReport, "proof">>(path, examine, { proof: "none" });
}
