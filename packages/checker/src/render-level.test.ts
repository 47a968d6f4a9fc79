import { expect, it } from "vitest";
import { renderLevel } from "./render-level.ts";
import { PROVEN } from "./testing/campaigns.ts";

it.each(PROVEN)("draws the solution of $path only with its proof", async ({ level, proof }) => {
  const [bare, solved] = [(await renderLevel(level)).svg, (await renderLevel(level, { proof })).svg];
  const solution = /<polyline|>1\. select</;
  expect(bare).not.toMatch(solution);
  expect(solved).toMatch(solution);
  expect(bare + solved).not.toMatch(/NaN|undefined|Infinity/);
});

it("keeps a name as text", async () => {
  const { svg } = await renderLevel('; name: <script>&"\u001b\nWWWWWW\nW   GT\nWWWWWW\n');
  expect(svg).toContain("<title>&lt;script&gt;&amp;&quot; </title>");
  expect(svg).not.toContain("<script");
});

it("draws nothing for an invalid level or a broken proof", async () => {
  expect(await renderLevel("WWW\n")).toMatchObject({ svg: null, valid: false });
  const report = await renderLevel(PROVEN[0].level, { proof: "{}" });
  expect(report).toMatchObject({ svg: null, diagnostics: [{ code: "proof/broken" }] });
});
