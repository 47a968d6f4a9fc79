export { rate } from "./rate.ts";
export { solve } from "./solve.ts";
