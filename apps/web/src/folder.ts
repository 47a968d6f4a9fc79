import { detectGame, levelNumberOf } from "@tilecade/level-format";
import { GAMES } from "./games/table.ts";
import type { LevelSet, Reject, SetLevel } from "./level-set.ts";

interface FolderListing {
  readonly name: string;
  readonly files: readonly ({ readonly name: string } & ({ readonly base64: string } | { readonly problem: string }))[];
}

/** The levels that `tilecade play` serves at that address. */
export async function loadFolder(address: string): Promise<LevelSet> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(await response.text());
  const listing = (await response.json()) as FolderListing;
  const levels: SetLevel[] = [];
  const rejects: Reject[] = [];
  for (const file of listing.files) {
    if ("problem" in file) {
      rejects.push({ file: file.name, reasons: [file.problem] });
      continue;
    }
    const content = Uint8Array.from(atob(file.base64), (character) => character.charCodeAt(0));
    const detection = detectGame(content);
    const opened = detection.game && (await GAMES[detection.game].load()).open(content);
    if (opened?.playable) {
      const number = levelNumberOf(file.name) ?? 0;
      // A file has no lasting identity, and once edited it is a new puzzle.
      const id = `folder/${listing.name}/${file.name}/${opened.playable.hash}`;
      levels.push({ ...opened.playable, name: opened.name || file.name, number, slug: file.name, id });
    } else {
      const errors = (opened ?? detection).diagnostics.filter(({ severity }) => severity === "error");
      const reasons = errors.map(({ line, column, message }) => `Line ${line}, column ${column}: ${message}`);
      rejects.push({ file: file.name, reasons });
    }
  }
  return { path: ["folder"], title: listing.name, locks: false, levels, rejects };
}
