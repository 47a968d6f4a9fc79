import type { PlayContext } from "@tilecade/ui";
import { html, type TemplateResult } from "lit";
import { GAME_IDS } from "../games/table.ts";
import type { LevelSet, SetLevel } from "../level-set.ts";
import { isWon, levelAfter, markWon } from "../progress.ts";
import { FINISHED, hrefOf } from "../route.ts";
import { FOLDER_ADDRESS, loadSet } from "../sets.ts";
import "./finished.ts";
import "./home.ts";
import "./level-list.ts";
import { notice } from "./notice.ts";

export interface Screen {
  readonly title: string;
  readonly content: TemplateResult;
}

/** The screen at an address: none for home, then a set, then one of its levels or its end. */
export async function screenAt([setSlug, slug]: readonly string[]): Promise<Screen> {
  if (setSlug === undefined) {
    const sets = await Promise.all([...(FOLDER_ADDRESS ? ["folder"] : []), ...GAME_IDS].map(loadSet));
    return { title: "", content: html`<tc-home .sets=${sets.filter((set) => set !== undefined)}></tc-home>` };
  }
  const set = await loadSet(setSlug);
  const level = set?.levels.find((candidate) => candidate.slug === slug);
  if (set && level) return levelScreen(set, level);
  if (set && slug === FINISHED && set.levels.length > 0 && set.levels.every(isWon)) {
    return { title: `${set.title} finished`, content: html`<tc-finished .set=${set}></tc-finished>` };
  }
  // A file that an edit has made invalid leads to the list, which says why.
  if (set && (slug === undefined || slug === FINISHED || set.rejects.some(({ file }) => file === slug))) {
    return { title: set.title, content: html`<tc-level-list .set=${set}></tc-level-list>` };
  }
  return notice("There is nothing here", "No game or level has this address.");
}

async function levelScreen(set: LevelSet, level: SetLevel): Promise<Screen> {
  const show = await level.load();
  const next = levelAfter(set, level);
  const context: PlayContext = {
    title: level.name,
    caption: `Level ${set.levels.indexOf(level) + 1} of ${set.levels.length}`,
    backHref: hrefOf(set.slug),
    nextLabel: next ? "Next level" : "Finish",
    onEnd: ({ replay }) => {
      if (replay.outcome === "won") markWon(level);
    },
    onNext: () => (location.hash = hrefOf(set.slug, next?.slug ?? FINISHED)),
  };
  return { title: `${level.name} · ${set.title}`, content: show(context) };
}
