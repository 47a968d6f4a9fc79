import type { GameId } from "@tilecade/level-format";
import { parseReplay } from "@tilecade/replay";
import { userLevels, type StoredDraft, type UserLevel } from "@tilecade/storage";
import { GAMES, type Picture } from "@tilecade/ui";
import { boundsOf } from "../grid/grid.ts";
import { draftOf, parseDraft } from "../kits/drafts.ts";
import type { Draft, Kit } from "../kits/kit.ts";
import { KITS } from "../kits/table.ts";
import { store } from "../store.ts";

/** What the list shows of a saved level or a draft. */
export interface Summary {
  readonly name: string;
  readonly standing: "proven" | "stale" | "unproven" | "invalid";
  readonly picture: Picture | undefined;
  readonly draft: Draft | undefined;
}

export interface Entries {
  readonly kit: Kit;
  readonly levels: readonly (Summary & { readonly level: UserLevel; readonly hasDraft: boolean })[];
  /** Those that belong to no saved level. */
  readonly drafts: readonly (Summary & { readonly id: string })[];
}

const MOST_SKETCHED = { x: 48, y: 32 };

/** The store keeps a record until it changes, so each is summed up once. */
const summaries = new WeakMap<UserLevel | StoredDraft, Summary>();

export async function entriesOf(game: GameId): Promise<Entries> {
  const [kit, { open }] = await Promise.all([KITS[game](), GAMES[game].load()]);
  const summaryOf = (record: UserLevel | StoredDraft, read: () => Draft | undefined): Summary => {
    const known = summaries.get(record);
    if (known) return known;
    const draft = read();
    const playable = draft && kit.check(draft).level && open(kit.write(draft)).playable;
    const summary = {
      name: draft?.name.trim() ? draft.name : "Untitled",
      standing: playable ? standingOf(record.proof, playable.hash) : "invalid",
      picture: playable?.picture ?? (draft && sketchOf(kit, draft)),
      draft,
    } as const;
    summaries.set(record, summary);
    return summary;
  };
  const levels = userLevels(store, game).map((level) => ({
    ...summaryOf(level, () => draftOf(kit, level)),
    level,
    hasDraft: store.get("drafts", level.id) !== undefined,
  }));
  const drafts = store
    .all("drafts")
    .filter((draft) => draft.game === game && !store.get("levels", draft.id))
    .map((draft) => ({ ...summaryOf(draft, () => parseDraft(kit, draft.draft)), id: draft.id }));
  return { kit, levels, drafts };
}

function standingOf(proofText: string | undefined, levelHash: string): Summary["standing"] {
  const proof = proofText === undefined ? undefined : parseReplay(proofText);
  if (!proof?.ok) return "unproven";
  return proof.value.levelHash === levelHash ? "proven" : "stale";
}

/** For a draft that the game cannot show: its bottom left corner, or all of it if it is small. */
function sketchOf(kit: Kit, draft: Draft): Picture {
  return (pen, width, height, element) => {
    const { right, bottom } = boundsOf(draft);
    const area = {
      left: 0,
      right: Math.min(right, MOST_SKETCHED.x),
      top: Math.max(0, bottom - MOST_SKETCHED.y),
      bottom,
    };
    const rows = area.bottom - area.top;
    const tile = Math.max(1, Math.floor(Math.min(width / area.right, height / rows)));
    pen.translate(
      Math.round((width - tile * area.right) / 2),
      Math.round((height - tile * rows) / 2) - area.top * tile,
    );
    pen.scale(tile, tile);
    kit.painter(draft, element)(pen, area);
  };
}
