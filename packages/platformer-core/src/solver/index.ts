export { rate, type Attempt, type PlatformerRating } from "./rate.ts";
export { solve, type PlatformerSolveOptions } from "./solve.ts";
