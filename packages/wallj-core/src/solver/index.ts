export { rate, type WalljRating } from "./rate.ts";
export { solve } from "./solve.ts";
