import type { WalljLevel } from "@tilecade/level-format";
import type { Bomb, LossReason, Point, WalljView } from "@tilecade/wallj-core";
import { count } from "../words.ts";

const MOST_DESCRIBED = 8;

function placeOf({ x, y }: Point): string {
  return `column ${Math.floor(x) + 1}, row ${Math.floor(y) + 1}`;
}

/** The world, for those who cannot see it. */
export function describeWorld({ width, height }: WalljLevel, { robot, bombs, garbage }: WalljView): string {
  return [
    `A world of ${width} by ${height} tiles.`,
    ...(robot ? [`Robot at ${placeOf(robot)}.`] : []),
    ...bombs.map((bomb) => `Bomb of ${bomb.seconds} s at ${placeOf(bomb)}.`),
    ...(robot ? garbage.slice(0, MOST_DESCRIBED).map((piece) => `Garbage at ${placeOf(piece)}.`) : []),
  ].join(" ");
}

export function describeHint(number: number, bomb: Bomb): string {
  return `Hint ${number} of 3: one winning plan has a bomb of ${bomb.seconds} s in the ring (${placeOf(bomb)}).`;
}

export function describeLoss(reason: LossReason, { garbage }: WalljView): string {
  const cause = reason === "time" ? "Time is up" : "Everything has stopped";
  return `${cause}, with ${count(garbage.length, "piece")} left. Retry keeps your plan and these trails.`;
}
