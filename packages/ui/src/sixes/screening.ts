import type { SixesLevel } from "@tilecade/level-format";
import { sixes } from "@tilecade/sixes-core";
import { html } from "lit";
import { renderStars } from "../stars.ts";
import { Table } from "../table.ts";
import type { Pass, Screening } from "../watch/screening.ts";
import { clockTime, count, digits } from "../words.ts";
import { secondsLeft } from "./panel.ts";
import { Picker } from "./picker.ts";
import { SixesScene } from "./scene.ts";
import { soundOut } from "./sounds.ts";

export function screeningOf(level: SixesLevel, pass: Pass): Screening {
  const table = new Table(sixes, level);
  table.listen((event) => event.type !== "reset" && soundOut(event));
  return {
    table,
    scene: new SixesScene(table, new Picker(table), pass),
    pauseSeconds: 1,
    standing() {
      const { view } = table;
      const left = level.type === "lightning" ? clockTime(secondsLeft(view)) : count(view.movesLeft, "move");
      return html`<span>${digits(view.score)} points</span>${renderStars(view.stars)}<span>${left} left</span>`;
    },
  };
}
