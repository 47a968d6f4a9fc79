// For Tilecade's own packages, which depend on one exact version of this one. It may change in any release.
export { linesOf } from "./text/decode.ts";
export { tidyFile } from "./tidy/tidy.ts";
