import { accessSync, chmodSync, closeSync, constants, fstatSync, openSync, readSync, realpathSync } from "node:fs";
import { chownSync, renameSync, rmSync, statSync, writeFileSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { MAX_LEVEL_BYTES } from "@tilecade/level-format";
import { causeOf, UsageError } from "./exit.ts";
import { STANDARD_INPUT } from "./find/candidate.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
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

/** Leaves either the old file or the whole new one. A link stays a link, and a file keeps its permissions. */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error("it is not a plain file");
  // A rename would also replace a file that is marked read-only.
  if (old) accessSync(path, constants.W_OK);
  const target = old ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.tilecade-${crypto.randomUUID()}.tmp`);
  await uninterrupted(() => {
    try {
      writeFileSync(temporary, content, { flag: "wx" });
      // In a container the command often runs as root, on the files of someone who must still be able to edit them.
      if (old && process.getuid?.() === 0) keepOwner(temporary, old);
      if (old) chmodSync(temporary, old.mode);
      renameSync(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

function keepOwner(path: string, { uid, gid }: Stats): void {
  try {
    chownSync(path, uid, gid);
  } catch {
    // Some file systems have no owners.
  }
}

/** Holds Ctrl+C back for the moment that the work takes. At all other times it ends the process at once. */
async function uninterrupted(work: () => void): Promise<void> {
  let caught: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => void (caught = signal);
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    work();
  } finally {
    // Signals are delivered between two turns of the event loop.
    await setImmediate();
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (caught) process.kill(process.pid, caught);
  }
}
