export { readPalette } from "./art.ts";
export type { Heat } from "./heat.ts";
export { paintHeat, paintSolution, solutionOf, type Solution } from "./solution.ts";
export { paintWorld } from "./world-art.ts";
