import { expect, it } from "vitest";
import { History } from "./history.ts";

function undoAll(history) {
  const seen = [];
  while (history.canUndo) seen.push((history.undo(), history.present));
  return seen;
}

it("makes one step of a group's values in a row", () => {
  const history = new History("");
  for (const [value, group] of [["a", "name"], ["ab", "name"], ["c"], ["d"], ["e", "name"]]) history.push(value, group);
  expect(undoAll(history)).toEqual(["d", "c", "ab", ""]);
});

it("ends a group at an undo, and forgets what was undone at the next edit", () => {
  const history = new History("");
  history.push("a");
  history.push("b", "name");
  history.undo();
  history.push("c", "name");
  expect(history.canRedo).toBe(false);
  expect(undoAll(history)).toEqual(["a", ""]);
});

it("keeps the last thousand steps", () => {
  const history = new History(0);
  for (let value = 1; value <= 1005; value++) history.push(value);
  expect(undoAll(history).at(-1)).toBe(5);
});
