import { accept, refuse, type Result } from "@tilecade/replay";
import { appendLevel, progressIdOf } from "./levels.ts";
import { profileNamed, withProgress } from "./profiles.ts";
import { checkRecord, freshId, keyOf, KINDS, salvageProfile, type Kind, type Records } from "./records.ts";
import { beats, raiseResult } from "./results.ts";
import type { Shelf } from "./shelf.ts";
import type { Store } from "./store.ts";

const FORMAT = "tilecade-backup";
const VERSION = 1;
export const MAX_BACKUP_BYTES: number = 128 * 1024 * 1024;

export interface Backup {
  readonly records: { readonly [Each in Kind]: readonly Records[Each][] };
  /** One sentence for each record that could not be read. */
  readonly skipped: readonly string[];
}

/** Everything in the store, as the text of one file. */
export function writeBackup(store: Store): string {
  const lists = Object.fromEntries(KINDS.map((kind) => [kind, store.all(kind)]));
  // A damaged record may hold anything that a database can, and JSON cannot.
  const damaged = store.all("damaged").map((record) => ({ ...record, value: asJson(record.value) }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...lists, damaged })}\n`;
}

function asJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value ?? null));
  } catch {
    return "(cannot be written as JSON)";
  }
}

/** A record that cannot be read is left out and named, and the rest are still read. */
export function readBackup(text: string): Result<Backup> {
  let file: Partial<Record<string, unknown>> | null;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, "")) as typeof file;
  } catch (error) {
    return refuse("backup/malformed", `It is not JSON, or was cut off: ${(error as Error).message.slice(0, 120)}`);
  }
  if (file?.format !== FORMAT) return refuse("backup/malformed", "It is not a Tilecade backup.");
  if (typeof file.version !== "number") return refuse("backup/malformed", 'Its "version" is missing or no number.');
  if (file.version !== VERSION) {
    return refuse("backup/other-version", "It was made by a later release. Update this page, and try again.");
  }
  const skipped: string[] = [];
  const read = (kind: Kind, list: unknown = []): Records[Kind][] => {
    if (!Array.isArray(list)) skipped.push(`"${kind}" is not a list.`);
    return (Array.isArray(list) ? list : []).flatMap((value: unknown, index) => {
      const record = checkRecord(kind, value);
      if (typeof record !== "string") return [record];
      skipped.push(`Entry ${index + 1} of "${kind}": ${record}.`);
      return kind === "profiles" ? salvaged(value) : [];
    });
  };
  const records = Object.fromEntries(KINDS.map((kind) => [kind, read(kind, file[kind])]));
  return accept({ records: records as unknown as Backup["records"], skipped });
}

/** Without its profile, all of a player's results would be left out too. */
function salvaged(damaged: unknown): Records["profiles"][] {
  const id = (damaged as { id?: unknown } | null)?.id;
  const profile = typeof id === "string" ? checkRecord("profiles", salvageProfile(damaged, id)) : "no id";
  return typeof profile === "string" ? [] : [profile];
}

/** Merges a backup in, in one transaction. Nothing here is lost or lowered, and a second time changes nothing. */
export function restoreBackup(store: Store, { records }: Backup): Promise<void> {
  return store.change(async (shelf) => {
    const profileIds = await mergeProfiles(shelf, records.profiles);
    const levelIds = await mergeLevels(shelf, records.levels);
    const refiled = <Record extends { profile: string; level: string }>(list: readonly Record[]): Record[] =>
      list.flatMap((record) => {
        const profile = profileIds.get(record.profile);
        return profile ? [{ ...record, profile, level: levelIds.get(record.level) ?? record.level }] : [];
      });
    for (const result of refiled(records.results)) await raiseResult(shelf, result);
    for (const replay of refiled(records.replays)) {
      const old = await shelf.get("replays", keyOf("replays", replay));
      const isBetter = replay.kind === "best" && old?.levelHash === replay.levelHash && beats(replay, old);
      if (!old || isBetter) await shelf.put("replays", replay);
    }
    const drafts = await shelf.all("drafts");
    for (const draft of records.drafts) {
      if (drafts.some((other) => other.draft === draft.draft)) continue;
      await shelf.put("drafts", drafts.some(({ id }) => id === draft.id) ? { ...draft, id: freshId() } : draft);
    }
    for (const record of records.damaged)
      if (!(await shelf.get("damaged", record.id))) await shelf.put("damaged", record);
  });
}

/** Gives the id here of each profile of the backup. They are matched by id, or else by name. */
async function mergeProfiles(shelf: Shelf, profiles: Backup["records"]["profiles"]): Promise<Map<string, string>> {
  const runs = [...(await shelf.all("results")), ...(await shelf.all("replays"))];
  const played = new Set(runs.map(({ profile }) => profile));
  const ids = new Map<string, string>();
  for (const profile of profiles) {
    const old = (await shelf.get("profiles", profile.id)) ?? (await profileNamed(shelf, profile.name));
    // A profile that has never played, such as a new browser's Default, takes the backup's settings.
    const { settings } = old && played.has(old.id) ? old : profile;
    // Who was chosen elsewhere has no say in who plays here.
    const merged = old ? { ...withProgress(old, profile), settings } : { ...profile, chosen: 0 };
    ids.set(profile.id, (await shelf.put("profiles", merged)).id);
  }
  return ids;
}

/** Of a level that was edited in both places, both versions are kept. Gives the progress ids that have changed. */
async function mergeLevels(shelf: Shelf, levels: Backup["records"]["levels"]): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  const here = await shelf.all("levels");
  const offset = here.reduce((last, { order }) => Math.max(last, order), 0);
  for (const level of levels) {
    const old = here.find(({ id }) => id === level.id);
    if (!old) {
      await shelf.put("levels", { ...level, order: offset + level.order });
      continue;
    }
    const twin = [old, ...here].find(({ text, draft }) => text === level.text && draft === level.draft);
    const kept = twin ?? (await appendLevel(shelf, level));
    if (!kept.proof && level.proof) await shelf.put("levels", { ...kept, proof: level.proof });
    ids.set(progressIdOf(level), progressIdOf(kept));
  }
  return ids;
}
