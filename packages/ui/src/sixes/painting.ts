export { readPalette } from "./art.ts";
export { paintDeal } from "./deal-art.ts";
export { SPECIAL_NAMES, TYPE_NAMES } from "./words.ts";
