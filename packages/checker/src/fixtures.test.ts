import { proofPathOf } from "@tilecade/level-format";
import { describe, expect, it } from "vitest";
import { FIXTURES } from "../../../fixtures/folders.ts";
import { checkLevel, checkReplay, parseConfig } from "./index.ts";

describe.each(FIXTURES)("the samples in fixtures/$name", ({ read, list }) => {
  const levels = list("levels").filter((file) => !file.endsWith(".json"));

  it.each(levels)("%s keeps its hash, and its proof still wins", async (file) => {
    const report = await checkLevel(read(`levels/${file}`), { proof: read(`levels/${proofPathOf(file)}`) });
    expect(report).toMatchObject({ valid: true, proof: "verified" });
  });

  it.each(list("replays"))("the replay %s ends as it did", async (file) => {
    const level = levels.find((name) => name.startsWith(file.replace(/json$/, "")));
    const { ending } = await checkReplay(read(`levels/${level}`), read(`replays/${file}`));
    const { outcome, digests } = JSON.parse(read(`replays/${file}`));
    expect(ending.value).toMatchObject({ outcome, digest: digests.at(-1)[1] });
  });

  it("has settings that read whole", () => {
    expect(parseConfig(read("settings.json")).value).toEqual(JSON.parse(read("settings.json")));
  });
});
