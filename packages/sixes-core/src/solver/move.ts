import type { SixesAction } from "../action.ts";
import type { Layout } from "../layout.ts";
import type { State } from "../state.ts";

/** An action in terms of the board's own squares. */
export interface Move {
  readonly type: SixesAction["type"];
  readonly squares: readonly number[];
}

export function play(state: State, { type, squares }: Move): void {
  const [a = 0, b = 0] = squares;
  if (type === "select") state.select(squares, undefined);
  else if (type === "swap") state.swap(a, b, undefined);
  else if (type === "remove") state.remove(a, undefined);
  else state[type](undefined);
}

export function actionOf(layout: Layout, { type, squares }: Move): SixesAction {
  const [a = 0, b = 0] = squares;
  if (type === "select") return { type, cells: squares.map((square) => layout.cellOf(square)) };
  if (type === "swap") return { type, a: layout.cellOf(a), b: layout.cellOf(b) };
  return type === "remove" ? { type, cell: layout.cellOf(a) } : { type };
}
