export type { WalljAction } from "./action.ts";
export type { Bomb } from "./bomb.ts";
export { BOMB_COUNT, MAX_TIMER, RADIUS } from "./constants.ts";
export type { WalljEvent } from "./event.ts";
export { wallj } from "./game.ts";
export type { Direction, Point } from "./geometry.ts";
export { planActions } from "./plan.ts";
export { previewBlast, type BlastPreview } from "./preview.ts";
export type { Garbage, WalljView } from "./view.ts";
