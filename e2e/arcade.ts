import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { play, scratch } from "../apps/cli/src/testing/command.ts";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  // Filling a service worker's cache is slow, so only the tests of it allow one.
  serviceWorkers: ["block", { option: true }],
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await play();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.address),
  /** Any error in the page fails the test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on(
      "console",
      (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`),
    );
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Serves these files with `tilecade play`, and opens the address that it prints. */
  openFolder: async ({ page }, use) => {
    const cleanUps = [];
    await use(async (files) => {
      const folder = scratch(files);
      const server = await play(folder.root);
      cleanUps.push(server.stop, folder.remove);
      await page.goto(server.address);
      return folder;
    });
    for (const cleanUp of cleanUps) cleanUp();
  },
});

export function levelOf(path) {
  return readFileSync(new URL(`../levels/${path}`, import.meta.url), "utf8");
}

export function proofOf(level) {
  return JSON.parse(levelOf(`${level}.proof.json`));
}

export async function expectAccessible(page) {
  // There are no frames, so axe need not open a second page to gather their results.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

/** Waits until the page has asked for no animation frame in half a second. */
export async function expectStill(page) {
  const framesAskedFor = () =>
    new Promise((resolve) => {
      const original = window.requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => (count++, original(callback));
      original(() =>
        original(() => setTimeout(() => ((window.requestAnimationFrame = original), resolve(count)), 500)),
      );
    });
  await expect.poll(() => page.evaluate(framesAskedFor)).toBe(0);
}
