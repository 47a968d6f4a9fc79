export { checkLevel, type CheckOptions, type LevelReport, type ProofStatus } from "./check-level.ts";
export { checkReplay, type ReplayReport } from "./check-replay.ts";
export {
  convertLevel,
  LEVEL_FORMATS,
  type ConversionReport,
  type ConvertOptions,
  type LevelFormat,
} from "./convert-level.ts";
export type { WorkOptions } from "./drive.ts";
export type { Ending, Rating } from "./games.ts";
export { GAME_IDS, type LevelSummary, type ReadOptions } from "./open.ts";
export { rateLevel, type RateLevelOptions, type RatingReport } from "./rate-level.ts";
