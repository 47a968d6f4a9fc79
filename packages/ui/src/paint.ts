export type Pen = CanvasRenderingContext2D;

/** A part of a grid, from `left` and `top` up to but not including `right` and `bottom`. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const FULL_TURN: number = 2 * Math.PI;

/** A new canvas of that size in device pixels, painted in units of `scale` pixels. */
export function paintCanvas(
  width: number,
  height: number,
  scale: number,
  paint: (pen: Pen) => void,
): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const pen = canvas.getContext("2d");
  pen?.scale(scale, scale);
  if (pen) paint(pen);
  return canvas;
}

export function disk(pen: Pen, x: number, y: number, radius: number, fill: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
  pen.fillStyle = fill;
  pen.fill();
}

export function box(
  pen: Pen,
  [x, y, width, height]: readonly [number, number, number, number],
  radii: number | number[],
  fill: string,
): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radii);
  pen.fillStyle = fill;
  pen.fill();
}

/** Fills an SVG path. */
export function shape(pen: Pen, path: string, fill: string): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
}

/** Strokes an SVG path. */
export function line(pen: Pen, path: string, width: number, stroke: string): void {
  pen.strokeStyle = stroke;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D(path));
}

/** Browsers round or refuse fonts below a pixel, so text is set large and scaled down. */
const FONT_SIZE = 100;

/** Bold text, centred on its capitals. */
export function label(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  fill: string,
  outline?: string,
): void {
  at(pen, x, y, () => {
    pen.scale(size / FONT_SIZE, size / FONT_SIZE);
    pen.font = `600 ${FONT_SIZE}px "Fredoka Variable", system-ui, sans-serif`;
    pen.textAlign = "center";
    if (outline) {
      Object.assign(pen, { strokeStyle: outline, lineWidth: FONT_SIZE / 4, lineJoin: "round" });
      pen.strokeText(text, 0, FONT_SIZE * 0.35);
    }
    pen.fillStyle = fill;
    pen.fillText(text, 0, FONT_SIZE * 0.35);
  });
}

/** Paints with the origin moved. */
export function at(pen: Pen, x: number, y: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  paint();
  pen.restore();
}

/** Text that is painted before its font has come would stay in the fallback. */
export async function fontReady(): Promise<void> {
  await document.fonts.load('600 16px "Fredoka Variable"').catch(() => undefined);
}
