import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../../../../levels/${path}`, import.meta.url), "utf8");

/** The first level of each game, with its proof. */
export const PROVEN = ["wallj/level01.txt", "sixes/1.xml", "platformer/level01.txt"].map((path) => ({
  path,
  level: read(path),
  proof: read(path.replace(/\.\w+$/, ".proof.json")),
}));
