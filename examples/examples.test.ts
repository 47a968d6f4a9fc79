import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { folder } from "../apps/cli/src/testing/folder.ts";

const cwd = new URL("..", import.meta.url);
const proofOf = (level) => JSON.parse(readFileSync(new URL(`levels/${level}.proof.json`, cwd), "utf8"));

function output(args, input) {
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, input, encoding: "utf8" });
  expect(stderr).toBe("");
  return stdout;
}

it("has a bot that wins the first level of Sixes Wild most of the time", () => {
  const [, wins] = /wins (\d+) of 100/.exec(output(["examples/sixes-bot.js"]));
  expect(Number(wins)).toBeGreaterThan(50);
});

it("plays Sixes Wild in a terminal, and says why it refuses a line", () => {
  const { seed, inputs } = proofOf("sixes/1");
  const typed = ["hello", ...inputs.map(([, token]) => token)].join("\n");
  expect(output(["examples/sixes-terminal.js", "levels/sixes/1.xml", String(seed)], typed)).toMatch(
    /The actions are.*Won with \d+ points/s,
  );
});

it("keeps some generated levels and not all, with proofs that verify", () => {
  const { root, json } = folder({});
  const kept = Number(/Kept (\d+)/.exec(output(["examples/generate-levels.js", root]))[1]);
  expect(kept).toBeLessThan(20);
  expect(json(".", "--require-proof").summary).toEqual({ files: kept, errors: 0, warnings: 0 });
});

it("has a server that takes a true replay, and refuses a false or huge one", async () => {
  const server = spawn(process.execPath, ["examples/verify-server.js", "levels/platformer/level01.txt", "0"], { cwd });
  onTestFinished(() => void server.kill());
  const [address] = /http:\S+/.exec((await once(server.stdout, "data"))[0]);
  const post = (body) => fetch(address, { method: "POST", body: JSON.stringify(body) });
  const proof = proofOf("platformer/level01");
  expect(await (await post(proof)).json()).toEqual({ won: true, seconds: proof.lastTick / 60 });
  expect((await post({ ...proof, lastTick: 60, inputs: [], digests: [] })).status).toBe(422);
  expect((await post("x".repeat(300_000))).status).toBe(413);
});
