import { readWallj, type Cell, type Diagnostic, type FileContent, type GameId } from "@tilecade/level-format";
import type { Position, Reading } from "@tilecade/level-format";
import { accept, verify, type Game, type HashedLevel, type Job, type Replay, type Result } from "@tilecade/replay";
import type { SolveOptions, Status, Verdict, VerifyCode } from "@tilecade/replay";

/** How a verified replay ends. */
export interface Ending {
  readonly outcome: Status;
  readonly ticks: number;
  /** Of game time. */
  readonly seconds: number;
  readonly inputs: number;
  readonly digest: string;
}

/** A valid level with what can be done to it, whatever its game. */
export interface OpenLevel {
  readonly hash: string;
  verify(replay: Replay): Promise<Result<Ending, VerifyCode>>;
  solve(options: SolveOptions): Promise<Job<Verdict>>;
}

export interface OpenFile {
  readonly name: string;
  readonly level: OpenLevel | undefined;
  readonly diagnostics: readonly Diagnostic[];
  readonly locate: (cell: Cell) => Position;
}

interface Parts<Level, Action> {
  read(content: FileContent): Reading<{ readonly name: string }, Level>;
  engine(): Promise<Game<Level, Action, unknown, unknown>>;
  solver(): Promise<{ solve(level: Level, options: SolveOptions): Job<Verdict> }>;
}

/** Every game. Engines and solvers load when first needed, so that checking a file without a proof starts fast. */
export const GAMES: Readonly<Record<GameId, (content: FileContent) => OpenFile>> = {
  wallj: opener({
    read: readWallj,
    engine: async () => (await import("@tilecade/wallj-core")).wallj,
    solver: () => import("@tilecade/wallj-core/solver"),
  }),
};

function opener<Level extends HashedLevel, Action>(parts: Parts<Level, Action>): (content: FileContent) => OpenFile {
  const open = (level: Level): OpenLevel => ({
    hash: level.hash,
    async verify(replay) {
      const game = await parts.engine();
      const result = verify(game, level, replay);
      if (!result.ok) return result;
      const { status: outcome, ticks } = result.value;
      const seconds = ticks / game.tickRate;
      return accept({ outcome, ticks, seconds, inputs: replay.inputs.length, digest: result.value.digest() });
    },
    solve: async (options) => (await parts.solver()).solve(level, options),
  });
  return (content) => {
    const { draft, level, diagnostics, locate } = parts.read(content);
    return { name: draft?.name ?? "", level: level && open(level), diagnostics, locate };
  };
}
