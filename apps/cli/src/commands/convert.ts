import { realpathSync, statSync } from "node:fs";
import { convertLevel, type ConvertOptions as LevelOptions } from "@tilecade/checker";
import { linesOf, MAX_LEVEL_BYTES } from "@tilecade/level-format";
import { causeOf, EXIT, UsageError } from "../exit.ts";
import { readNamed, writeAtomically } from "../files.ts";
import { formatDiagnostics } from "../report/pretty.ts";

export interface ConvertOptions extends LevelOptions {
  readonly out?: string;
}

/** Standard output holds the level and nothing else, so that it can be piped. */
export function convert(path: string, { out, ...options }: ConvertOptions): number {
  const content = readNamed(path, MAX_LEVEL_BYTES);
  const { text, diagnostics } = convertLevel(content, options);
  process.stderr.write(formatDiagnostics({ path, lines: linesOf(content), diagnostics }));
  if (text === null) return EXIT.problems;
  if (out === undefined) process.stdout.write(text);
  else {
    try {
      writeAtomically(targetOf(out, path), text);
    } catch (error) {
      throw new UsageError(`Cannot write ${out}: ${causeOf(error)}.`);
    }
  }
  return EXIT.ok;
}

/** The file to replace. A rename would also replace a link or a device, and the input may go by another name. */
function targetOf(out: string, input: string): string {
  const existing = statSync(out, { bigint: true, throwIfNoEntry: false });
  if (!existing) return out;
  if (!existing.isFile()) throw new Error("it is not a plain file");
  const { dev, ino } = statSync(input, { bigint: true });
  if (existing.dev === dev && existing.ino === ino) throw new Error("it is the input. Name another file");
  return realpathSync(out);
}
