import { closeSync, constants, fstatSync, openSync, readSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { causeOf, UsageError } from "./exit.ts";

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

/** For the file that a command is about: without it, the call is wrong. */
export function readNamed(path: string, limit: number): Uint8Array {
  try {
    return readUpTo(path, limit);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** Leaves either the old file or the whole new one, whenever the process ends. */
export function writeAtomically(path: string, text: string): void {
  const temporary = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  try {
    writeFileSync(temporary, text);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
