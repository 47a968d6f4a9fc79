import { readLevelFiles } from "./files.ts";
import type { LevelSet } from "./level-set.ts";
import { servedFolder } from "./served.ts";

let loaded: LevelSet | undefined;

/** The levels that `tilecade play` serves. */
export async function folderSet(): Promise<LevelSet | undefined> {
  const listing = await servedFolder();
  if (!listing || loaded) return loaded;
  const bytesOf = (base64: string): Uint8Array => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const files = listing.files.map((file) =>
    "problem" in file
      ? { file: file.name, reasons: [file.problem] }
      : { name: file.name, content: bytesOf(file.base64), proof: file.proofBase64 && bytesOf(file.proofBase64) },
  );
  const read = await readLevelFiles(files, ({ name }, { game }) => `file/${game}/${listing.name}/${name}`);
  return (loaded = { path: ["folder"], title: listing.name, locks: false, ...read });
}
