import "./elements/preview.ts";
import "./elements/top-bar.ts";

export type { Picture } from "./elements/preview.ts";
export { icon } from "./icons.ts";
export { Keys } from "./keys.ts";
export type { PlayContext, RunResult } from "./play-context.ts";
export { baseStyles } from "./styles.ts";
export { renderStars } from "./stars.ts";
export { count, digits } from "./words.ts";
