import { expect, it } from "vitest";
import { walljKit as kit } from "../kits/wallj.ts";
import { cellOf, deskWith } from "../testing/desk.ts";
import { copyText, pasteText } from "./clipboard.ts";

const ROOM = ["WWWWW", "WG  T", "W   W", "WWWWW"];

it("pastes copied tiles at the cursor, and says when they hang over the edge", () => {
  const { work, hand, stroke } = deskWith(kit, ROOM);
  stroke("select", "1,1 2,1");
  expect(copyText(work, hand)).toBe("G ");
  hand.move(cellOf("2,2"));
  expect(pasteText(work, hand)).toBeUndefined();
  expect(work.draft.rows[2]).toBe("W G W");
  hand.move(cellOf("4,2"));
  expect(pasteText(work, hand)).toMatch(/over the edge/);
});

it("takes a whole level without settings as a level, not as tiles to be cut to size", () => {
  const { work, hand } = deskWith(kit, ROOM);
  const wide = ["WWWWWWWW", "W G    T", "WWWWWWWW"];
  expect(pasteText(work, hand, wide.join("\r\n"))).toBeUndefined();
  expect(work.draft.rows).toEqual(wide);
});

it.each([
  ["; game: platformer\nS.F\n###", /Dragon Dash/],
  [`; game: wallj\n${"W".repeat(300)}`, /256/],
  ["", /nothing/],
])("leaves the draft alone, and says why, for text that it cannot hold (%#)", (text, reason) => {
  const { work, hand } = deskWith(kit, ROOM);
  expect(pasteText(work, hand, text)).toMatch(reason);
  expect(work.history.canUndo).toBe(false);
});
