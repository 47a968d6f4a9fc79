import { checkLevel, diagnosticOf, rateLevel, type CheckOptions, type LevelReport } from "@tilecade/checker";
import type { RateLevelOptions, Rating, WorkOptions } from "@tilecade/checker";
import { detectGame, MAX_LEVEL_BYTES, type Diagnostic } from "@tilecade/level-format";
import { linesOf } from "@tilecade/level-format/internal";
import { MAX_REPLAY_BYTES } from "@tilecade/replay";
import { causeOf } from "../exit.ts";
import { readPlain, readUpTo } from "../read.ts";
import type { Candidate } from "../find/candidate.ts";
import { linesNear, type Lines } from "../report/excerpt.ts";

/** What to do with one file. `identify` only tells which level it is, for a file that another shard checks. */
export interface Task {
  readonly file: Candidate;
  readonly work: "check" | "prove" | "rate" | "identify";
}

/** What holds for all the files of a run. */
export type RunOptions = Omit<CheckOptions & RateLevelOptions, "proof" | "onProgress">;

export interface FileReport extends LevelReport {
  readonly path: string;
  readonly rating?: Rating | null;
  /** The lines that its diagnostics point at. */
  readonly lines: Lines;
}

export function failure(path: string, diagnostic: Diagnostic): FileReport {
  return {
    path,
    game: null,
    name: "",
    valid: false,
    levelHash: null,
    proof: "none",
    diagnostics: [diagnostic],
    lines: {},
  };
}

/** Gives null for a file that turns out to be no level. It never rejects, so that one file cannot stop the others. */
export async function examine(task: Task, options: RunOptions & WorkOptions): Promise<FileReport | null> {
  const { path, certain, problem } = task.file;
  if (problem) return failure(path, diagnosticOf("input/unreadable", problem));
  let content: Uint8Array;
  try {
    content = task.file.content ?? readUpTo(path, MAX_LEVEL_BYTES);
  } catch (error) {
    // Node puts this character in place of the bytes that it cannot decode, and so loses the name.
    const cause = path.includes("\uFFFD") ? "its name is not UTF-8. Rename it" : causeOf(error);
    return failure(path, diagnosticOf("input/unreadable", `The file cannot be read: ${cause}.`));
  }
  try {
    if (!certain && !detectGame(content).isLevel) return null;
    const report = await reportOn(content, task, { ...options, budget: options.budget ?? task.file.budget });
    const isQuiet = report.diagnostics.length === 0 || task.work === "identify";
    return { path, ...report, lines: isQuiet ? {} : linesNear(linesOf(content), report.diagnostics) };
  } catch (error) {
    return failure(
      path,
      diagnosticOf("internal/error", `The check failed: ${causeOf(error)}. Please report this, with the file.`),
    );
  }
}

async function reportOn(
  content: Uint8Array,
  { file, work }: Task,
  options: RunOptions & WorkOptions,
): Promise<Omit<FileReport, "path" | "lines">> {
  if (work === "identify") return checkLevel(content, { game: options.game });
  if (work === "rate") return { ...(await rateLevel(content, options)), proof: "none" };
  let proof: Uint8Array | undefined;
  const problems: Diagnostic[] = [];
  try {
    if (file.proof !== undefined) proof = readPlain(file.proof, MAX_REPLAY_BYTES);
  } catch (error) {
    problems.push(diagnosticOf("input/unreadable", `${file.proof ?? ""} cannot be read: ${causeOf(error)}.`));
  }
  const { solution, ...report } = await checkLevel(content, { ...options, proof });
  return {
    ...report,
    diagnostics: [...report.diagnostics, ...problems],
    solution: work === "prove" ? solution : undefined,
  };
}
