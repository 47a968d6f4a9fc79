import { parseReplay, verify, type Game, type HashedLevel } from "@tilecade/replay";
import { html } from "lit";
import { solveInWorker } from "../search/search.ts";
import type { Pass, Screening } from "../watch/screening.ts";
import "../watch/watch.ts";
import type { Stagecraft } from "./game.ts";

export function stagecraftOf<Level extends HashedLevel, Action>(
  game: Game<Level, Action, unknown, unknown>,
  level: Level,
  screeningOf: (level: Level, pass: Pass) => Screening,
  play: Stagecraft["play"],
): Stagecraft {
  const screen = (pass: Pass): Screening => screeningOf(level, pass);
  return {
    play,
    watch: (replay, { title, caption, backHref, buttons }) =>
      html`<tc-watch .replay=${replay} .screen=${screen} .heading=${title} .caption=${caption} .backHref=${backHref}
        >${buttons}</tc-watch
      >`,
    readReplay(content) {
      const replay = parseReplay(content);
      const run = replay.ok ? verify(game, level, replay.value) : replay;
      return run.ok ? replay : run;
    },
    solve: (options) => solveInWorker(game.id, level, options),
  };
}
