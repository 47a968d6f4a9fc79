export { at, box, disk, fontReady, label, line, paintCanvas, type Area, type Pen } from "./paint.ts";
export { RESTYLE } from "./preferences.ts";
