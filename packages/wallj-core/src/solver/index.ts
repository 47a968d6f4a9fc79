export { rate, type RateOptions } from "./rate.ts";
export { solve } from "./solve.ts";
