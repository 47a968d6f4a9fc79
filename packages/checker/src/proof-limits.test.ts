import { expect, it } from "vitest";
import { checkLevel } from "./check-level.ts";
import { checkReplay } from "./check-replay.ts";
import { PROVEN } from "./testing/campaigns.ts";

const WALL = "W".repeat(102);
const WORLD = [WALL, `W${"G".repeat(100)}T`, ...Array(97).fill(`W${" ".repeat(100)}W`), WALL].join("\n");
const BOARD = PROVEN[1].level.replace(/<Row>.*<\/Row>/s, `<Row>${"N".repeat(16)}</Row>`.repeat(16));
const COURSE = `; game: platformer\nS${"D".repeat(100)}F\n${"#".repeat(102)}\n`;

it.each([
  ["ticks in Wall-J", WORLD, 100_000],
  ["inputs in Wall-J", WORLD, 19_607],
  ["walks in Wall-J", WORLD, 1960],
  ["inputs in Sixes Wild", BOARD, 117_187],
  ["ticks in Dragon Dash", COURSE, 2_000_000],
])("limits the %s by what each costs in the level", async (what, level, limit) => {
  const { game, levelHash } = await checkLevel(level);
  const endingOf = async (amount) => {
    const [lastTick, count] = what.startsWith("ticks") ? [amount, 1] : [0, amount];
    const inputs = Array(count).fill([0, what.startsWith("walks") ? "walk 0,0" : "nonsense"]);
    const replay = { ...JSON.parse(PROVEN.find(({ path }) => path.startsWith(game)).proof), levelHash, digests: [] };
    return (await checkReplay(level, JSON.stringify({ ...replay, lastTick, inputs }))).ending;
  };
  expect((await endingOf(limit)).error.code).toBe("replay/bad-input");
  expect((await endingOf(limit + 1)).error).toEqual({
    code: "input/too-large",
    message: expect.stringContaining(`the limit for this level is ${limit}.`),
  });
});
