import fc from "fast-check";
import { expect, it } from "vitest";
import { readBackup, restoreBackup, writeBackup } from "./backup.ts";
import { addLevels, bestOf, changeSettings, progressIdOf, replaceLevel, replayOf } from "./index.ts";
import { saveDraft, switchProfile, userLevels } from "./index.ts";
import { contentsOf, namesIn, newBrowser, openTab, plant, win } from "./testing/browser.ts";
import { mutated } from "./testing/mutate.ts";

const restore = (store, text) => restoreBackup(store, readBackup(text).value);

/** Leaves the browser empty. */
async function sample() {
  const store = await openTab();
  const [level] = await addLevels(store, [{ game: "wallj", text: "there" }]);
  await win(store, progressIdOf(level), { score: 5 }, ["x"]);
  await changeSettings(store, { aesthetic: "paper" });
  await saveDraft(store, { id: "d", game: "wallj", revision: 0, draft: "{}" });
  await switchProfile(store, "Ada");
  const text = writeBackup(store);
  newBrowser();
  return text;
}

it("restores everything into an empty browser, and does not change who plays", async () => {
  const text = await sample();
  await restore(await openTab(), `\uFEFF${text}`);
  const store = await openTab();
  expect(namesIn(store)).toEqual(["Ada", "Default"]);
  expect(store.profile).toMatchObject({ name: "Default", badges: ["x"], settings: { aesthetic: "paper" } });
  expect(bestOf(store, progressIdOf(userLevels(store, "wallj")[0])).score).toBe(5);
  expect(store.all("drafts")).toHaveLength(1);
});

it("keeps the settings of a profile that has played here", async () => {
  const text = await sample();
  const store = await openTab();
  await win(store, "a", {}, ["y"]);
  await restore(store, text);
  expect(store.profile).toMatchObject({ badges: ["y", "x"], settings: { aesthetic: "arcade" } });
});

it("keeps both versions of a level and a draft that differ, however often it is imported", async () => {
  const text = await sample();
  const store = await openTab();
  await restore(store, text);
  await replaceLevel(store, userLevels(store, "wallj")[0], { game: "wallj", text: "here" });
  await saveDraft(store, { ...store.all("drafts")[0], draft: "[]" });
  await restore(store, text);
  await restore(store, text);
  expect(userLevels(store, "wallj").map((level) => level.text)).toEqual(["here", "there"]);
  expect(store.all("drafts").map(({ draft }) => draft)).toEqual(["[]", "{}"]);
});

it("never lowers a best result, and changes nothing the second time", async () => {
  const figures = fc.record({ score: fc.nat(9), stars: fc.nat(3), seconds: fc.nat(9) });
  const property = fc.asyncProperty(figures, figures, async (there, here) => {
    const winner = async (result) => {
      newBrowser();
      const store = await openTab();
      await win(store, "a", result);
      return store;
    };
    const text = writeBackup(await winner(there));
    const store = await winner(here);
    await restore(store, text);
    const stars = Math.max(there.stars, here.stars);
    expect(bestOf(store, "a")).toMatchObject({
      score: Math.max(there.score, here.score),
      stars,
      seconds: Math.min(there.seconds, here.seconds),
    });
    expect(JSON.parse(replayOf(store, { id: "a", hash: "hash" }, "best")).stars).toBe(stars);
    const once = contentsOf(store);
    await restore(store, text);
    expect(contentsOf(store)).toEqual(once);
  });
  await fc.assert(property, { numRuns: 25 });
});

it("exports a damaged record, even one that JSON cannot hold", async () => {
  await openTab();
  await plant("levels", "big", 1n);
  await plant("levels", "odd", { text: 7 });
  const { damaged } = readBackup(writeBackup(await openTab())).value.records;
  expect(damaged.map(({ value }) => value)).toEqual(
    expect.arrayContaining([{ text: 7 }, "(cannot be written as JSON)"]),
  );
});

it.each([
  ["", "backup/malformed"],
  ["null", "backup/malformed"],
  ["[]", "backup/malformed"],
  ['{"format":"tilecade-backup","ver', "backup/malformed"],
  ['{"format":"tilecade-backup"}', "backup/malformed"],
  ['{"format":"tilecade-backup","version":2}', "backup/other-version"],
])("refuses %j as %s", (text, code) => {
  expect(readBackup(text).error.code).toBe(code);
});

it("names the records that it cannot read, and reads the rest", async () => {
  const file = JSON.parse(await sample());
  file.results[0].score = -1;
  const { records, skipped } = readBackup(JSON.stringify({ ...file, drafts: 7 })).value;
  expect(skipped).toEqual(['Entry 1 of "results": its field "score" is missing or wrong.', '"drafts" is not a list.']);
  expect(records.profiles).toHaveLength(2);
});

it("restores the results of a profile that has one bad field", async () => {
  const text = (await sample()).replaceAll('"volume":0.7', '"volume":null');
  const store = await openTab();
  await restore(store, text);
  expect(readBackup(text).value.skipped).toHaveLength(2);
  expect([store.profile.badges, store.all("results").length]).toEqual([["x"], 1]);
});

it("never throws on a mutated backup, nor stores a damaged record from it", async () => {
  const texts = mutated(await sample(), ['"', "null", "-1", "1e999", "[]", "{}", "__proto__", " "]);
  const property = fc.asyncProperty(texts, async (text) => {
    const backup = readBackup(text);
    if (!backup.ok) return void expect(backup.error.code).toMatch(/^backup\//);
    newBrowser();
    await restoreBackup(await openTab(), backup.value);
    expect((await openTab()).all("damaged")).toEqual([]);
  });
  await fc.assert(property, { numRuns: 300 });
});
