import type { PlatformerLevel, SixesLevel, WalljLevel } from "@tilecade/level-format";
import { refuse, type Replay, type Result } from "@tilecade/replay";

/** How long a replay of one level may be. A tick or an input costs more in a larger level, so that gets fewer. */
export interface ProofLimits {
  readonly ticks: number;
  readonly inputs: number;
}

export function walljLimits({ garbage, width, height }: WalljLevel): ProofLimits {
  return { ticks: 10_000_000 / garbage.length, inputs: 200_000_000 / (width * height) };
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
  const [what, amount] =
    lastTick > limits.ticks ? (["ticks", lastTick] as const) : (["inputs", inputs.length] as const);
  if (amount <= limits[what]) return undefined;
  return refuse(
    "input/too-large",
    `The replay has ${amount} ${what}, and the limit for this level is ${Math.floor(limits[what])}.`,
  );
}
