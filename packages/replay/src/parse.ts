import { MAX_REPLAY_BYTES, type Replay } from "./replay.ts";
import { accept, refuse, type Result } from "./result.ts";
import { MAX_DIGESTS, replaySchema } from "./schema.ts";

// Every JavaScript runtime has it, but its type comes only with those of the DOM or of Node.
declare const TextDecoder: new (label: string) => { decode(bytes: Uint8Array): string };

/** Each list or object costs far more memory than the one byte that opens it. */
const MOST_BRACKETS = 1_000_000;
/** The schema notes every fault, so a list is shown to it a piece at a time. */
const PIECE = 1000;

let schema: ReturnType<typeof replaySchema> | undefined;

/** Reads a replay file, in UTF-8 or in UTF-16 with a byte-order mark. That it plays as it claims is for `verify`. */
export function parseReplay(content: Uint8Array | string): Result<Replay, "input/too-large" | "replay/malformed"> {
  if (content.length > MAX_REPLAY_BYTES) {
    return refuse("input/too-large", "The file is larger than 16 MiB, the limit for a replay.");
  }
  const text = typeof content === "string" ? content.replace(/^\uFEFF/, "") : decode(content);
  if (hasTooManyBrackets(text))
    return refuse("input/too-large", "The file holds more than a million inputs or lists, the limit for a replay.");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return refuse("replay/malformed", `The file is not JSON (${error instanceof Error ? error.message : "unknown"}).`);
  }
  return checkShape(json);
}

export function checkShape(json: unknown): Result<Replay, "replay/malformed"> {
  schema ??= replaySchema();
  const { inputs, digests } = (json ?? {}) as Record<string, unknown>;
  if (Array.isArray(digests) && digests.length > MAX_DIGESTS)
    return refuse("replay/malformed", `"digests" must have at most ${MAX_DIGESTS} entries.`);
  const checked: [number, string][] = [];
  let parsed;
  do {
    const piece = Array.isArray(inputs) && {
      ...(json as object),
      inputs: inputs.slice(checked.length, checked.length + PIECE),
    };
    parsed = schema.safeParse(piece || json);
    if (!parsed.success) {
      const { path = [], message = "is wrong" } = parsed.error.issues[0] ?? {};
      const offset = (depth: number): number => (depth === 1 && path[0] === "inputs" ? checked.length : 0);
      const place = path
        .map((key, depth) => (typeof key === "number" ? `[${key + offset(depth)}]` : String(key)))
        .join("");
      return refuse("replay/malformed", `${place === "" ? "A replay" : `"${place}"`} ${message}.`);
    }
    checked.push(...(parsed.data.inputs as [number, string][]));
  } while (checked.length < (inputs as unknown[]).length);
  const replay = { ...parsed.data, inputs: checked };
  for (const field of ["inputs", "digests"] as const) {
    const pairs = replay[field];
    const index = pairs.findIndex(([tick], i) => tick > replay.lastTick || tick < (pairs[i - 1]?.[0] ?? 0));
    if (index >= 0) return refuse("replay/malformed", `"${field}[${index}]" is out of order, or after "lastTick".`);
  }
  return accept(replay);
}

function hasTooManyBrackets(text: string): boolean {
  const bracket = /[[{]/g;
  let count = 0;
  while (count <= MOST_BRACKETS && bracket.test(text)) count++;
  return count > MOST_BRACKETS;
}

function decode(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}
