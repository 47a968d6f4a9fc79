import { existsSync, readdirSync, realpathSync, statSync, type Stats } from "node:fs";
import { resolve, sep } from "node:path";
import { compareFileNames, detectGame, levelNumberOf, MAX_LEVEL_BYTES, proofPathOf } from "@tilecade/level-format";
import { causeOf, UsageError } from "./exit.ts";
import { readUpTo } from "./files.ts";

export interface Found {
  /** As they were given or found. */
  readonly paths: readonly string[];
  /** How many files in folders were plainly no level. */
  readonly skipped: number;
}

export function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw new UsageError(`Cannot open ${path}: ${causeOf(error)}.`);
  }
}

/** The files that are named, in their order, and the levels in the folders that are named, in natural order. */
export function findLevels(given: readonly string[]): Found {
  const paths = new Map<string, string>();
  const visited = new Set<string>();
  let skipped = 0;
  const add = (path: string): void => {
    if (!paths.has(resolve(path))) paths.set(resolve(path), path);
  };
  const walk = (folder: string): void => {
    // Symbolic links can lead in a circle.
    const real = realpathSync(folder);
    if (visited.has(real)) return;
    visited.add(real);
    for (const name of namesIn(folder)) {
      if (name.startsWith(".") || name === "node_modules" || /\.proof\.json$/i.test(name)) continue;
      const path = folder.endsWith(sep) || folder.endsWith("/") ? folder + name : folder + sep + name;
      const kind = kindOf(path, name);
      if (kind === "folder") walk(path);
      else if (kind === "level") add(path);
      else skipped++;
    }
  };
  for (const path of given) {
    if (statOf(path).isDirectory()) walk(path);
    else add(path);
  }
  if (paths.size === 0) throw new UsageError(`No level was found in ${given.join(", ")}.`);
  return { paths: [...paths.values()], skipped };
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort(compareFileNames);
  } catch (error) {
    throw new UsageError(`Cannot list ${folder}: ${causeOf(error)}.`);
  }
}

function kindOf(path: string, name: string): "folder" | "level" | "other" {
  const isNumbered = levelNumberOf(name) !== undefined;
  const hasLevelExtension = /\.(txt|xml)$/i.test(name);
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return "folder";
    // Reading a named pipe or a device could wait for ever.
    if (!stats.isFile()) return "other";
    if (isNumbered) return "level";
    // A backup such as level1.txt~ or level1.bak would otherwise share the proof of level1.txt.
    if (!hasLevelExtension) return "other";
    return existsSync(proofPathOf(path)) || detectGame(readUpTo(path, MAX_LEVEL_BYTES)).isLevel ? "level" : "other";
  } catch {
    // It may be a level, so let the check report that it cannot be read.
    return hasLevelExtension ? "level" : "other";
  }
}
