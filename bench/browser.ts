import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { proofPathOf } from "../packages/level-format/src/index.ts";
import { packLink } from "../packages/storage/src/link.ts";
import { findBrowser } from "../scripts/find-browser.js";
import { serve } from "./command.ts";
import { levelsIn } from "./levels.ts";
import { figure } from "./measure.ts";

const WATCHED_MS = 20_000;
const BUSINESS = {
  wallj: ({ garbage }) => garbage.length,
  sixes: ({ rows }) => rows.join("").replaceAll("U", "").length,
  platformer: ({ dragons }) => dragons.length,
};
const boxed = (width, height, edge, floor) =>
  [edge.repeat(width), ...Array(height - 2).fill(edge + floor.repeat(width - 2) + edge), edge.repeat(width)].join("\n");
const LARGEST = {
  "Wall-J, 256 × 256": boxed(256, 256, "W", " "),
  "Sixes Wild, 16 × 16": readFileSync("levels/sixes/1.xml", "utf8").replace(
    /<Board>.*<\/Board>/s,
    `<Board>${`<Row>${"N".repeat(16)}</Row>`.repeat(16)}</Board>`,
  ),
  "Dragon Dash, 4096 × 256": `; game: platformer\n${boxed(4096, 256, "#", ".")}`,
};

function countFrames() {
  const request = window.requestAnimationFrame;
  const frames = (window.frames_ = new Set());
  window.requestAnimationFrame = (callback) => request((now) => (frames.add(now), callback(now)));
}

/** In the thread's CPU time: without a GPU, drawing takes every core, and a clock would count the waiting too. */
async function framesDuring(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptMs = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  await page.evaluate(() => window.frames_.clear());
  const before = await scriptMs();
  await work();
  const [ms, frames] = [(await scriptMs()) - before, await page.evaluate(() => window.frames_.size)];
  await session.detach();
  return { ms, frames };
}

const told = ({ ms, frames }) => `${figure(ms / frames)} ms of script a frame, over ${frames} frames`;

const server = await serve();
const executablePath = findBrowser(createRequire(import.meta.url).resolve("@playwright/test/cli"));
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-background-networking", "--disable-component-update"],
});
console.log(`Chromium ${browser.version()}, 1000 × 640`);

async function onPage(work) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 }, serviceWorkers: "block" });
  await page.addInitScript(countFrames);
  await work(page);
  await page.close();
}

try {
  for (const [game, business] of Object.entries(BUSINESS)) {
    await onPage(async (page) => {
      const sizes = [];
      page.on(
        "response",
        (response) =>
          response.url().endsWith(".js") && sizes.push(response.body().then((body) => gzipSync(body).length)),
      );
      const loaded = async () => (await Promise.all(sizes.splice(0))).reduce((sum, size) => sum + size, 0) / 1000;
      await page.goto(server.address, { waitUntil: "networkidle" });
      const home = await loaded();
      await page.goto(`${server.address}#/${game}/1`);
      await page.locator("tc-stage[drawn]").waitFor();
      await page.waitForTimeout(2000);
      const still = await framesDuring(page, () => page.waitForTimeout(1000));
      console.log(
        `${game}: home ${figure(home)} kB, the game ${figure(await loaded())} kB more; ${still.frames} frames in a still second`,
      );

      const [{ path }] = levelsIn(`levels/${game}`).sort((a, b) => business(b.level) - business(a.level));
      const link = packLink({
        level: readFileSync(path, "utf8"),
        replay: readFileSync(proofPathOf(path), "utf8"),
      }).value;
      await page.goto(`${server.address}#/link/${link}/play/given`);
      await page.locator("tc-watch tc-stage[drawn]").waitFor();
      const watch = async () => {
        for (const end = Date.now() + WATCHED_MS; Date.now() < end; await page.waitForTimeout(500)) {
          const again = page.getByRole("button", { name: "Watch again" });
          if (await again.isVisible()) await again.click();
        }
      };
      console.log(`  Watching the proof of ${path}: ${told(await framesDuring(page, watch))}`);
    });
  }
  for (const [name, text] of Object.entries(LARGEST)) {
    await onPage(async (page) => {
      await page.goto(`${server.address}builder/`);
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        page.getByRole("button", { name: "Import" }).click(),
      ]);
      await chooser.setFiles({ name: "level.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
      const { x, y, width, height } = await page.getByRole("application").boundingBox();
      for (const [zoom, down] of [
        ["as it opens", 0.4],
        ["zoomed out", 0.6],
      ]) {
        if (zoom === "zoomed out") await page.keyboard.press("0");
        await page.waitForTimeout(3000);
        await page.mouse.move(x + 0.3 * width, y + down * height);
        await page.mouse.down();
        const times = await framesDuring(page, async () => {
          for (let step = 0; step <= 100; step++)
            await page.mouse.move(
              x + (0.5 - 0.2 * Math.cos(step / 8)) * width,
              y + (down + 0.2 * Math.sin(step / 5)) * height,
            );
        });
        await page.mouse.up();
        console.log(`Painting ${name}, ${zoom}: ${told(times)}`);
      }
    });
  }
} finally {
  await browser.close();
  server.stop();
}
