import type { PlatformerLevel, SixesLevel, WalljLevel } from "@tilecade/level-format";
import { refuse, type Replay, type Result } from "@tilecade/replay";

/** How long a replay of one level may be. A tick or an input costs more in a larger level, so that gets fewer. */
export interface ProofLimits {
  readonly ticks: number;
  readonly inputs: number;
  /** Of Wall-J's robot. Each may search the whole world for a way. */
  readonly walks?: number;
}

export function walljLimits({ garbage, width, height }: WalljLevel): ProofLimits {
  return {
    ticks: 10_000_000 / garbage.length,
    inputs: 200_000_000 / (width * height),
    walks: 20_000_000 / (width * height),
  };
}

export function sixesLimits({ width, height }: SixesLevel): ProofLimits {
  return { ticks: Infinity, inputs: 30_000_000 / (width * height) };
}

export function platformerLimits({ dragons }: PlatformerLevel): ProofLimits {
  return { ticks: 200_000_000 / dragons.length, inputs: Infinity };
}

export function refuseOverLimits(
  { lastTick, inputs }: Replay,
  limits: ProofLimits,
): Result<never, "input/too-large"> | undefined {
  const walks = inputs.reduce((sum, [, token]) => sum + Number(token.includes("walk")), 0);
  const amounts = { ticks: lastTick, inputs: inputs.length, walks };
  for (const what of ["ticks", "inputs", "walks"] as const) {
    const limit = Math.floor(limits[what] ?? Infinity);
    if (amounts[what] <= limit) continue;
    return refuse(
      "input/too-large",
      `The replay has ${amounts[what]} ${what}, and the limit for this level is ${limit}.`,
    );
  }
  return undefined;
}
