import { linesOf } from "@tilecade/level-format/internal";
import fc from "fast-check";
import { expect } from "vitest";
import { checkLevel, CODES, convertLevel, GAME_IDS, parseConfig, tidyLevel } from "../index.ts";
import { PROVEN } from "./campaigns.ts";
import { mutatedFile } from "./mutations.ts";

// The tests try each of these briefly, and "pnpm fuzz" at length.

const LEVELS = [
  ...PROVEN.slice(0, 2).map(({ level }) => level),
  "WWWWWW\nW   GT\nWWWWWW\n",
  "; game: platformer\n; Mine.\n; patrol: 9,2 8-10\n..?!..O.....\nS.~D~..OL.^F\n####=#######\n",
  "--o-Q---\nM--g-S-F\nXXXXX-XX\n",
];
const SETTINGS =
  '{\n  "ignore": ["drafts/", "*.wip.txt"],\n  "severities": { "text/untidy": "off" },\n  "budget": 5000\n}\n';

export function expectSound(content, diagnostics) {
  const lines = linesOf(content);
  for (const { code, line, column } of diagnostics) {
    expect(CODES).toHaveProperty([code]);
    expect(line >= 1 && line <= Math.max(1, lines.length), `${code} in line ${line}`).toBe(true);
    expect(column >= 1 && column <= (lines[line - 1] ?? "").length + 1, `${code} at ${line}:${column}`).toBe(true);
  }
}

export const PROPERTIES = {
  "reads any level with known codes at places in the file": fc.asyncProperty(
    mutatedFile(LEVELS),
    fc.constantFrom(undefined, undefined, undefined, ...GAME_IDS),
    async (content, game) => {
      const { valid, diagnostics } = await checkLevel(content, { game });
      expectSound(content, diagnostics);
      expect(valid).toBe(diagnostics.every(({ severity }) => severity !== "error"));
    },
  ),

  "tidies any valid level once and for all, and keeps its hash and name": fc.asyncProperty(
    mutatedFile(LEVELS),
    async (content) => {
      const { valid, levelHash, name } = await checkLevel(content);
      const tidied = tidyLevel(content);
      if (!valid) return void expect(tidied).toBeNull();
      const after = await checkLevel(tidied ?? content);
      expect(after).toMatchObject({ levelHash, name });
      expect(after.diagnostics.map(({ code }) => code)).not.toContain("text/untidy");
      expect(tidyLevel(tidied ?? content)).toBeNull();
    },
  ),

  "converts any valid level to one with the same hash": fc.asyncProperty(mutatedFile(LEVELS), async (content) => {
    const { text, levelHash } = convertLevel(content, { to: "tilecade" });
    expect(text && (await checkLevel(text)).levelHash).toBe(levelHash);
  }),

  "judges any proof": fc.asyncProperty(
    fc.oneof(...PROVEN.map(({ level, proof }) => fc.tuple(fc.constant(level), mutatedFile([proof])))),
    async ([level, proof]) => {
      const report = await checkLevel(level, { proof });
      expect(["verified", "stale", "broken"]).toContain(report.proof);
      expectSound(level, report.diagnostics);
    },
  ),

  "reads any settings, or says what is wrong with them": fc.asyncProperty(mutatedFile([SETTINGS]), async (content) => {
    const result = parseConfig(content);
    expect(result.ok ? "Read." : result.error.message).toMatch(/^\S.*\.$/s);
  }),
};
