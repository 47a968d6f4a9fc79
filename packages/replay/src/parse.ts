import { MAX_REPLAY_BYTES, type Replay } from "./replay.ts";
import { accept, refuse, type Result } from "./result.ts";
import { replaySchema } from "./schema.ts";

// Every JavaScript runtime has it, but its type comes only with those of the DOM or of Node.
declare const TextDecoder: new (label: string) => { decode(bytes: Uint8Array): string };

let schema: ReturnType<typeof replaySchema> | undefined;

/** Reads a replay file, in UTF-8 or in UTF-16 with a byte-order mark. That it plays as it claims is for `verify`. */
export function parseReplay(content: Uint8Array | string): Result<Replay, "input/too-large" | "replay/malformed"> {
  if (content.length > MAX_REPLAY_BYTES) {
    return refuse("input/too-large", "The file is larger than 16 MiB, the limit for a replay.");
  }
  let json: unknown;
  try {
    json = JSON.parse(typeof content === "string" ? content.replace(/^\uFEFF/, "") : decode(content));
  } catch (error) {
    return refuse("replay/malformed", `The file is not JSON (${error instanceof Error ? error.message : "unknown"}).`);
  }
  return checkShape(json);
}

export function checkShape(json: unknown): Result<Replay, "replay/malformed"> {
  schema ??= replaySchema();
  const parsed = schema.safeParse(json);
  if (!parsed.success) {
    const { path = [], message = "is wrong" } = parsed.error.issues[0] ?? {};
    const place = path.map((key) => (typeof key === "number" ? `[${key}]` : String(key))).join("");
    return refuse("replay/malformed", `${place === "" ? "A replay" : `"${place}"`} ${message}.`);
  }
  const replay = parsed.data;
  for (const field of ["inputs", "digests"] as const) {
    const pairs = replay[field];
    const index = pairs.findIndex(([tick], i) => tick > replay.lastTick || tick < (pairs[i - 1]?.[0] ?? 0));
    if (index >= 0) return refuse("replay/malformed", `"${field}[${index}]" is out of order, or after "lastTick".`);
  }
  return accept(replay);
}

function decode(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}
