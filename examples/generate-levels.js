// Makes 20 random Dragon Dash levels, and keeps those that can be won with slow inputs, each with its proof.
// node examples/generate-levels.js out/generated
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { proofPathOf, readPlatformer, writePlatformer } from "@tilecade/level-format";
import { solve } from "@tilecade/platformer-core/solver";
import { finish, formatReplay, Random } from "@tilecade/replay";

const HEIGHT = 12;
const folder = process.argv[2] ?? "out/generated";
const random = Random.seeded(1);

function randomLevel() {
  const columns = ["S##", "##", "##", "##"];
  for (let stretch = 0; stretch < 6; stretch++) {
    const ground = "#".repeat(1 + random.below(7));
    columns.push(
      ...Array(random.below(10)).fill(""),
      ground,
      `O.${ground}`,
      random.pick(["L", "^", "."]) + ground,
      ground,
    );
  }
  columns.push("F#");
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    columns.map((column) => column.padStart(HEIGHT, ".")[y]).join(""),
  );
  return readPlatformer(`; game: platformer\n${rows.join("\n")}`).level;
}

mkdirSync(folder, { recursive: true });
let kept = 0;
for (let made = 0; made < 20; made++) {
  const level = randomLevel();
  const found = level && finish(solve(level, { slow: true, budget: 300_000 }));
  if (!level || found?.verdict !== "solved") continue;
  const path = join(folder, `level${++kept}.txt`);
  writeFileSync(path, writePlatformer(level));
  writeFileSync(proofPathOf(path), formatReplay(found.replay));
}
console.log(`Kept ${kept} of 20 levels in ${folder}.`);
