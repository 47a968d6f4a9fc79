import { statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import type { Diagnostic } from "@tilecade/level-format";
import { causeOf, EXIT, UsageError } from "../exit.ts";
import { writeAtomically } from "../write.ts";
import { print } from "../report/output.ts";
import { formatDiagnosticsIn } from "../report/pretty.ts";

/** What a command has made of one level. */
export interface Product {
  readonly path: string;
  readonly content: Uint8Array;
  readonly diagnostics: readonly Diagnostic[];
  /** Null if there was an error. */
  readonly text: string | null;
}

/** Standard output holds the product and nothing else, so that it can be piped. `keep` are files that it must not replace. */
export async function deliver(
  { path, content, diagnostics, text }: Product,
  out: string | undefined,
  keep: readonly string[],
): Promise<number> {
  const remarks = formatDiagnosticsIn(path, content, diagnostics);
  process.stderr.write(process.stderr.isTTY ? remarks : stripVTControlCharacters(remarks));
  if (text === null) return EXIT.problems;
  try {
    if (out !== undefined && keep.some((input) => isSameFile(out, input)))
      throw new Error("it is the input. Name another file");
    await (out === undefined ? print(text) : writeAtomically(out, text));
  } catch (error) {
    throw new UsageError(`Cannot write ${out ?? "the output"}: ${causeOf(error)}.`);
  }
  return EXIT.ok;
}

/** A file may go by several names. */
function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}
