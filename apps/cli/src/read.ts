import { closeSync, constants, fstatSync, openSync, readSync, statSync, type Stats } from "node:fs";
import { MAX_LEVEL_BYTES } from "@tilecade/level-format";
import { causeOf, UsageError } from "./exit.ts";
import { STANDARD_INPUT } from "./find/candidate.ts";

const FIRST_CHUNK = 16 * 1024;

/** Reads at most one byte more than `limit`: enough for a reader to refuse the file, however large it is. */
export function readUpTo(path: string, limit: number): Uint8Array {
  const file = openSync(path, constants.O_RDONLY);
  try {
    // The size is only a first guess: a pipe has none.
    let buffer = Buffer.allocUnsafe(Math.min(limit, fstatSync(file).size || FIRST_CHUNK) + 1);
    let length = 0;
    for (;;) {
      const count = readSync(file, buffer, length, buffer.length - length, null);
      length += count;
      if (count === 0 || length > limit) return buffer.subarray(0, length);
      if (length === buffer.length) buffer = Buffer.concat([buffer], Math.min(2 * length, limit + 1));
    }
  } finally {
    closeSync(file);
  }
}

/** For a file that was found and not named. A pipe or a device, perhaps behind a link, could keep a reader waiting. */
export function readPlain(path: string, limit: number): Uint8Array {
  if (!statSync(path).isFile()) throw new Error("it is not a plain file");
  return readUpTo(path, limit);
}

/** For the file that a command is about: without it, the call is wrong. */
export function readNamed(path: string, limit: number, read = readUpTo): Uint8Array {
  try {
    return read(path, limit);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

export async function readStandardInput(limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of process.stdin as AsyncIterable<Uint8Array>) {
      chunks.push(chunk);
      if ((length += chunk.length) > limit) break;
    }
  } catch (error) {
    throw new UsageError(`Cannot read standard input: ${causeOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

/** The one level that a command is about. */
export async function readLevel(path: string): Promise<Uint8Array> {
  return path === STANDARD_INPUT ? readStandardInput(MAX_LEVEL_BYTES) : readNamed(path, MAX_LEVEL_BYTES);
}

export function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw new UsageError(`Cannot open ${path}: ${causeOf(error)}.`);
  }
}
