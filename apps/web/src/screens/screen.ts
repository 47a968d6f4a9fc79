import type { GameId } from "@tilecade/level-format";
import type { PlayContext } from "@tilecade/ui";
import { html, type TemplateResult } from "lit";
import { GAME_IDS, GAMES } from "../games/table.ts";
import type { LevelSet, SetLevel } from "../level-set.ts";
import { isUnlocked, isWon, levelAfter, markWon } from "../progress.ts";
import { FINISHED, hrefOf } from "../route.ts";
import { FOLDER_ADDRESS, loadSet } from "../sets.ts";
import "./credits.ts";
import "./finished.ts";
import "./home.ts";
import "./level-list.ts";
import "./menu.ts";
import { notice } from "./notice.ts";

export interface Screen {
  readonly title: string;
  readonly content: TemplateResult;
  /** Screens of one key keep their elements, so that the next level needs no new renderer and a tab keeps the focus. */
  readonly key?: string;
}

const PAGES: ReadonlyMap<string, Screen> = new Map([
  [
    "badges",
    {
      title: "Badges",
      content: html`<tc-notice heading="Badges" text="There are no badges to earn yet."></tc-notice>`,
    },
  ],
  [
    "options",
    {
      title: "Options",
      content: html`<tc-notice heading="Options" text="Sound and rules are at the top of each level."></tc-notice>`,
    },
  ],
  ["credits", { title: "Credits", content: html`<tc-credits></tc-credits>` }],
]);

/** The screen at an address: none for home, then a set or a page, then one of a set's levels or its end. */
export async function screenAt(parts: readonly string[]): Promise<Screen> {
  if (parts.length === 0) {
    const sets = await Promise.all([...(FOLDER_ADDRESS ? ["folder"] : []), ...GAME_IDS].map((slug) => loadSet([slug])));
    return { title: "", content: html`<tc-home .sets=${sets.filter((set) => set !== undefined)}></tc-home>` };
  }
  const game = GAME_IDS.find((id) => id === parts[0]);
  const page = PAGES.get(parts[1] ?? "");
  if (game && page) return inMenu(game, parts[1] ?? "", page);

  const set = await loadSet(parts);
  if (!set) return notice("There is nothing here", "No game or level has this address.");
  const slug = parts[set.path.length];
  const level = set.levels.find((candidate) => candidate.slug === slug);
  if (level && isUnlocked(set, level)) return levelScreen(set, level);
  if (level) return notice(`Level ${level.number} is locked`, "Win the levels before it first.", set);
  if (slug === FINISHED && set.levels.length > 0 && set.levels.every(isWon)) {
    return { title: `${set.title} finished`, content: html`<tc-finished .set=${set}></tc-finished>` };
  }
  // A file that an edit has made invalid leads to the list, which says why.
  if (slug === undefined || slug === FINISHED || set.rejects.some(({ file }) => file === slug)) {
    const list = { title: set.title, content: html`<tc-level-list .set=${set}></tc-level-list>` };
    return inMenu(game, set.path[1] ?? "", list, `${set.levels.filter(isWon).length} of ${set.levels.length} won`);
  }
  return notice("There is nothing here", "No level has this address.", set);
}

function inMenu(game: GameId | undefined, tab: string, { title, content }: Screen, caption = ""): Screen {
  return {
    title: game && title !== GAMES[game].title ? `${title} · ${GAMES[game].title}` : title,
    content: html`<tc-menu .game=${game} .tab=${tab} .heading=${title} .caption=${caption}>${content}</tc-menu>`,
    key: "menu",
  };
}

async function levelScreen(set: LevelSet, level: SetLevel): Promise<Screen> {
  const show = await level.load();
  const next = levelAfter(set, level);
  const context: PlayContext = {
    title: level.name,
    caption: `Level ${set.levels.indexOf(level) + 1} of ${set.levels.length}`,
    backHref: hrefOf(...set.path),
    nextLabel: next ? "Next level" : "Finish",
    onEnd: (result) => {
      if (result.replay.outcome === "won") markWon(level, result);
    },
    onNext: () => (location.hash = hrefOf(...set.path, next?.slug ?? FINISHED)),
  };
  return { title: `${level.name} · ${set.title}`, content: show(context), key: "level" };
}
