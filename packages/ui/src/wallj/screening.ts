import type { WalljLevel } from "@tilecade/level-format";
import type { Pass, Screening } from "../watch/screening.ts";
import { Planner } from "./planner.ts";
import { WalljScene } from "./scene.ts";
import { soundOut } from "./sounds.ts";

export function screeningOf(level: WalljLevel, pass: Pass): Screening {
  const planner = new Planner(level);
  const { table } = planner;
  table.listen((event) => event.type !== "reset" && soundOut(event));
  return {
    table,
    scene: new WalljScene(planner, pass),
    pauseSeconds: 0.4,
    standing: () => `${table.view.garbage.length} garbage left`,
  };
}
