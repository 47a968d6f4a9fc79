// For drawing rows that need not be a valid level. The engine, which loads no reader, has the same rules in its terrain.

const FLAG_HEIGHT = 3;

/** In tiles: a flag is as tall as the room above it allows. */
export function flagHeightAt(rows: readonly string[], x: number, y: number): number {
  let height = 1;
  while (height < FLAG_HEIGHT && !"#?!=".includes(rows[y - height]?.[x] ?? ".")) height++;
  return height;
}

/** Spikes hang from a solid tile above them, unless they have a floor to stand on. */
export function spikesHangAt(rows: readonly string[], x: number, y: number): boolean {
  return "#?!".includes(rows[y - 1]?.[x] ?? ".") && !"#?!=".includes(rows[y + 1]?.[x] ?? ".");
}
