import { readPlatformer } from "@tilecade/level-format";
import { platformer } from "@tilecade/platformer-core";
import { expect, it } from "vitest";
import { tickHolding } from "./platformer/table.ts";
import { Table } from "./table.ts";

it.each([30, 60, 144])("runs at the same speed on a screen of %i Hz", (hertz) => {
  const { level } = readPlatformer(`; game: platformer\nS${".".repeat(38)}F\n${"#".repeat(40)}\n`);
  const table = new Table(platformer, level);
  for (let frame = 0; frame < 3 * hertz; frame++) table.advance(1 / hertz, () => tickHolding(table, ["right"]));
  expect(table.seconds + table.between / 60).toBeCloseTo(3, 5);
  expect(table.view.hero.x).toBeCloseTo(21, 0);
});
