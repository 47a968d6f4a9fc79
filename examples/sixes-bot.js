// A bot that takes the selection that scores most, against the rating bot.
// node examples/sixes-bot.js levels/sixes/1.xml
import { readFileSync } from "node:fs";
import { readSixes } from "@tilecade/level-format";
import { finish } from "@tilecade/replay";
import { sixes } from "@tilecade/sixes-core";
import { rate } from "@tilecade/sixes-core/solver";

const { level, diagnostics } = readSixes(readFileSync(process.argv[2] ?? "levels/sixes/1.xml"));
if (!level) throw new Error(diagnostics.map(({ message }) => message).join("\n"));

let wins = 0;
for (let seed = 0; seed < 100; seed++) {
  const run = sixes.start(level, { seed });
  while (run.status === "playing") {
    const [best] = run.selections().sort((a, b) => b.points - a.points);
    run.act(best ?? { type: "end" });
    // A second passes, which counts in Lightning.
    for (let tick = 0; tick < sixes.tickRate; tick++) run.tick();
  }
  if (run.status === "won") wins++;
}
console.log(`This bot wins ${wins} of 100 games, and the rating bot ${finish(rate(level)).wins}.`);
