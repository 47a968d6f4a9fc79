import { describe, expect, it } from "vitest";
import { formatReplay, MAX_REPLAY_BYTES, parseReplay, record, verify } from "./index.ts";
import { countdown } from "./testing/countdown.ts";

const level = { start: 100, hash: "a".repeat(32) };

function win() {
  const run = record(countdown, level, { seed: 7 });
  while (run.status === "playing") {
    if (run.ticks === 0 || run.ticks === 3) run.act("push");
    run.tick();
  }
  return run;
}

describe("verify", () => {
  const replay = win().replay();

  it("replays a record to the same end", () => {
    expect(replay.inputs).toEqual([
      [0, "push"],
      [3, "push"],
    ]);
    const { value: run } = verify(countdown, level, replay);
    expect([run.status, run.ticks, run.digest()]).toEqual(["won", replay.lastTick, win().digest()]);
  });

  it("accepts a true record of a loss or of an unfinished run, which leaves out refused actions", () => {
    const run = record(countdown, level);
    run.tick();
    expect(verify(countdown, level, run.replay()).value.status).toBe("playing");
    run.act("quit");
    run.act("push");
    expect(verify(countdown, level, run.replay()).value.status).toBe("lost");
  });

  it.each([
    ["replay/other-game", { game: "wallj" }],
    ["replay/other-rules", { rules: 2 }],
    ["replay/other-level", { levelHash: "b".repeat(32) }],
    ["replay/diverged", { seed: 8 }],
    ["replay/diverged", { inputs: [[0, "push"]] }],
    [
      "replay/diverged",
      {
        inputs: [
          [1, "push"],
          [3, "push"],
        ],
      },
    ],
    ["replay/bad-input", { inputs: [[0, "fly"]] }],
    ["replay/bad-input", { inputs: [...replay.inputs, [replay.lastTick, "push"]] }],
    ["replay/false-outcome", { outcome: "lost" }],
    ["replay/false-outcome", { lastTick: replay.lastTick + 1 }],
    ["replay/false-outcome", { inputs: [], digests: [] }],
    ["replay/malformed", { lastTick: Infinity }],
  ])("gives %s for %j", (code, change) => {
    expect(verify(countdown, level, { ...replay, ...change }).error.code).toBe(code);
  });
});

describe("a replay file", () => {
  const replay = win().replay();
  const text = formatReplay(replay);

  it.each([
    ["text", text],
    ["UTF-8 with a mark and CRLF", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("is read back from %s", (_, content) => {
    expect(parseReplay(content)).toEqual({ ok: true, value: replay });
  });

  it.each([
    [text.slice(0, 50), "not JSON"],
    ["[]", "must be a JSON object"],
    [JSON.stringify({ ...replay, version: 2 }), "a later Tilecade"],
    [JSON.stringify({ ...replay, lastTick: 1e9 }), '"lastTick" must be a whole number from 0 to 5184000'],
    [JSON.stringify({ ...replay, inputs: [[0, 5]] }), '"inputs[0][1]" must be text'],
    [JSON.stringify({ ...replay, inputs: replay.inputs.toReversed() }), '"inputs[1]" is out of order'],
    [" ".repeat(MAX_REPLAY_BYTES + 1), "larger than 16 MiB"],
  ])("names the place and cause of fault %#", (content, words) => {
    expect(parseReplay(content).error.message).toContain(words);
  });
});
