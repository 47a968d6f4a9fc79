// pnpm fuzz: mutates files of every format for FUZZ_SECONDS each (default 30). SEED repeats a run.
import fc from "fast-check";
import { expect, it } from "vitest";
import { PROVEN } from "../packages/checker/src/testing/campaigns.ts";
import { mutatedFile, mutatedText } from "../packages/checker/src/testing/mutations.ts";
import { expectSound, PROPERTIES } from "../packages/checker/src/testing/properties.ts";
import { readSixesProfile } from "../packages/level-format/src/index.ts";
import { readBackup } from "../packages/storage/src/backup.ts";
import { packLink, unpackLink } from "../packages/storage/src/link.ts";

const [{ level, proof }] = PROVEN;
const PROFILE = `<UserProfile user="Ada">
  <HighestStoryLevelUnlocked>5</HighestStoryLevelUnlocked>
  <Badges><Name>5000 points</Name><Name>2 stars</Name></Badges>
</UserProfile>
`;
const BACKUP = JSON.stringify({
  format: "tilecade-backup",
  version: 1,
  profiles: [{ id: "a", name: "Ada", chosen: 1, settings: {}, badges: [], unlocked: { sixes: 2 } }],
  results: [{ profile: "a", level: "wallj/first-push", score: 10, stars: 2, seconds: 1.5 }],
  replays: [{ profile: "a", level: "wallj/first-push", kind: "best", levelHash: "0".repeat(32), text: "{}" }],
  levels: [{ id: "user/a", game: "wallj", order: 1, revision: 1, text: level }],
  drafts: [{ id: "b", game: "wallj", revision: 1, draft: {} }],
  damaged: [],
});
const LINK = packLink({ level, replay: proof }).value;

const answers = (read, samples, codes) =>
  fc.asyncProperty(mutatedText(samples), async (text) => {
    const result = read(text);
    expect(result.ok || codes.test(result.error.code)).toBe(true);
  });

const ALL = {
  ...PROPERTIES,
  "reads any profile with known codes at places in the file": fc.asyncProperty(
    mutatedFile([PROFILE]),
    async (content) => {
      const { profile, diagnostics } = readSixesProfile(content);
      expectSound(content, diagnostics);
      expect(profile !== undefined).toBe(diagnostics.every(({ severity }) => severity !== "error"));
    },
  ),
  "reads or refuses any backup": answers(readBackup, [BACKUP], /^backup\//),
  "reads or refuses any link": answers(unpackLink, [LINK], /^link\//),
};

const seed = Number(process.env.SEED ?? Date.now() % 2 ** 31);
const interruptAfterTimeLimit = 1000 * Number(process.env.FUZZ_SECONDS ?? 30);

it.each(Object.entries(ALL))("%s", async (name, property) => {
  const run = await fc.check(property, { seed, numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit });
  console.log(`${name}: ${run.numRuns} files with SEED=${seed}`);
  if (!run.failed) return;
  const files = run.counterexample
    ?.flat()
    .map((part) => (part instanceof Uint8Array ? Buffer.from(part).toString("latin1") : part));
  throw new Error(`With these bytes: ${JSON.stringify(files)}`, { cause: run.errorInstance });
});
