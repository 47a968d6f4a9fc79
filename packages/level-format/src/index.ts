export { detectGame, type Detection, type GameId } from "./detect.ts";
export type { Cell, Diagnostic, Position, Severity } from "./diagnostic.ts";
export { compareFileNames, levelNumberOf, proofPathOf } from "./file-names.ts";
export type { Checked, FileContent, Reading } from "./reading.ts";
export { linesOf, MAX_LEVEL_BYTES } from "./text/decode.ts";
export { checkWallj } from "./wallj/check.ts";
export type { WalljDraft, WalljLevel, WalljPhysics } from "./wallj/level.ts";
export { readWallj } from "./wallj/read.ts";
export { writeWallj } from "./wallj/write.ts";
