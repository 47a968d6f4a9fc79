import type { GameId } from "@tilecade/level-format";
import type { Kit } from "./kit.ts";

/** Every game. */
export const KITS: Readonly<Record<GameId, () => Promise<Kit>>> = {
  wallj: async () => (await import("./wallj.ts")).walljKit,
  sixes: async () => (await import("./sixes.ts")).sixesKit,
  platformer: async () => (await import("./platformer.ts")).platformerKit,
};
