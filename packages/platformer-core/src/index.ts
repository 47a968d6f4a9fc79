export type { Button, PlatformerAction } from "./action.ts";
export type { LossReason, PlatformerEvent, Point } from "./event.ts";
export { platformer } from "./game.ts";
export type { PlatformerRun } from "./run.ts";
export type { Dragon, Hero, PlatformerView } from "./view.ts";
