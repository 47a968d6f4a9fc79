import { unpackLink } from "@tilecade/storage/link";
import { readLevelFiles } from "./files.ts";
import type { LevelSet } from "./level-set.ts";

/** The one level that a share link holds, or why it cannot be opened. */
export async function linkSet(packed: string): Promise<LevelSet | string> {
  const shared = unpackLink(packed);
  if (!shared.ok) return shared.error.message;
  const { level: content, replay } = shared.value;
  // What a link holds never changes, so here the hash is a lasting id.
  const read = await readLevelFiles(
    [{ name: "Shared level", content, replay, proof: replay }],
    (_, { hash }) => `link/${hash}`,
  );
  const [reject] = read.rejects;
  if (reject) return `The level in it is not valid. ${reject.reasons.join(" ")}`;
  const levels = read.levels.map((level) => ({ ...level, slug: "play" }));
  return { path: ["link", packed], title: "Shared level", locks: false, levels, rejects: [] };
}
