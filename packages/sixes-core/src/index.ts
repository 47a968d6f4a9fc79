export type { SixesAction } from "./action.ts";
export { badgesFor, type SixesBadge, type SixesFeats } from "./badges.ts";
export type { LossReason, SixesEvent } from "./event.ts";
export { sixes } from "./game.ts";
export type { Selection, SixesRun } from "./run.ts";
export { pointsOf, type Square } from "./square.ts";
export type { SixesView } from "./view.ts";
