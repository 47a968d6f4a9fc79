import { expect, it } from "vitest";
import { parseReplay } from "./parse.ts";

const REPLAY = { version: 1, game: "sixes", rules: 1, levelHash: "0".repeat(32), seed: 0, lastTick: 0, outcome: "won" };
const parse = (inputs) => parseReplay(JSON.stringify({ ...REPLAY, inputs, digests: [] }));

it.each([[null], [[0]], [[0, "a", 1]], [[0.5, "a"]], [[-1, "a"]], [[1e9, "a"]], [[0, 1]], [[0, "a".repeat(201)]]])(
  "names the first input that is wrong, such as %j",
  (input) => {
    expect(parse([...Array(1500).fill([0, "a"]), input, null]).error.message).toMatch(/^"inputs\[1500\]/);
  },
);

it("counts nothing inside a text towards the limits", () => {
  expect(parse(Array(200).fill([0, `"${":".repeat(190)}\\`])).ok).toBe(true);
});

it.each(
  [
    ["lists", "[".repeat(1_000_001)],
    ["values", "0,".repeat(2_000_001)],
    ["fields", '"a":'.repeat(10_001)],
  ].map(([what, text]) => ({ what, text })),
)("refuses too many $what before parsing", ({ what, text }) => {
  expect(parseReplay(text).error).toEqual({ code: "input/too-large", message: expect.stringContaining(what) });
});
