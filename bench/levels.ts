import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compareFileNames, detectGame, proofPathOf } from "../packages/level-format/src/index.ts";
import { readPlatformer, readSixes, readWallj } from "../packages/level-format/src/index.ts";

const READERS = { wallj: readWallj, sixes: readSixes, platformer: readPlatformer };

/** The valid levels in a folder and below it. */
export function levelsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(txt|xml)$/i.test(file));
  return files.sort(compareFileNames).flatMap((file) => {
    const content = readFileSync(join(folder, file));
    const level = READERS[detectGame(content).game]?.(content).level;
    return level ? [{ path: join(folder, file), level }] : [];
  });
}

export function proofOf({ path }) {
  return JSON.parse(readFileSync(proofPathOf(path), "utf8"));
}

/** The folders given with --levels, or else these. */
export function foldersOr(...usual) {
  return process.argv.length > 2 ? process.argv.slice(2) : usual;
}
