// What a user would write. The install test compiles it strictly, and runs it against the installed packages.
import { readFileSync } from "node:fs";
import { checkLevel } from "@tilecade/checker";
import { readPlatformer, readSixes, readWallj } from "@tilecade/level-format";
import { platformer } from "@tilecade/platformer-core";
import { solve } from "@tilecade/platformer-core/solver";
import { finish, formatReplay, record, verify } from "@tilecade/replay";
import { sixes } from "@tilecade/sixes-core";
import { createBot } from "@tilecade/sixes-core/solver";
import { planActions, wallj } from "@tilecade/wallj-core";

function campaignFile(path: string): Uint8Array {
  return readFileSync(new URL(import.meta.resolve(`@tilecade/cli/levels/${path}`)));
}

function valid<Level>({ level }: { readonly level: Level | undefined }): Level {
  if (!level) throw new Error("The level is not valid.");
  return level;
}

const worldText = "WWWWWWWW\nW    G T\nWWWWWWWW\n";
const world = valid(readWallj(worldText));
const robot = record(wallj, world);
const actions = planActions(
  world,
  [1, 2, 3].map((x) => ({ x, y: 1, seconds: 1 })),
);
for (const action of actions.ok ? actions.value : []) robot.act(action);
robot.act({ type: "light" });
while (robot.status === "playing" && robot.ticks < 10_000) robot.tick();
console.log("wallj", robot.status, (await checkLevel(worldText, { proof: formatReplay(robot.replay()) })).proof);

const board = valid(readSixes(campaignFile("sixes/1.xml")));
const [game, bot] = [sixes.start(board, { seed: 1 }), createBot(board)];
while (game.status === "playing") game.act(bot(game.view()));
console.log("sixes", game.status);

const track = valid(readPlatformer(campaignFile("platformer/level01.txt")));
const found = finish(solve(track));
const replayed = found.verdict === "solved" ? verify(platformer, track, found.replay) : undefined;
console.log("platformer", replayed?.ok && replayed.value.status);

// @ts-expect-error -- the types are real, and not `any`
game.act({ type: "fly" });
