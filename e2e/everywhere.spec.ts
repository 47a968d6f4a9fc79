import { expect, test } from "@playwright/test";
import { endingsIn, endingsInNode } from "../scripts/everywhere.js";

test("every campaign proof ends with the same digest in Chromium as in Node", async ({ page }) => {
  expect(await endingsIn(page)).toEqual(await endingsInNode());
});
