import { readSixesProfile } from "@tilecade/level-format";
import { importProgress } from "@tilecade/storage";
import { count, storyIds, withPlace } from "@tilecade/ui";
import { BADGES } from "../badges.ts";
import { store } from "../store.ts";

const MOST_LISTED = 8;

function badgeFor(name: string): string | undefined {
  const [, amount = "", unit] = /^([\d,]+) ?(point|star)s?$/.exec(name) ?? [];
  const id = /^unlock(ed)? all|^all .*unlocked$/.test(name)
    ? "story-unlocked"
    : `${unit ?? ""}s-${amount.replaceAll(",", "")}`;
  return BADGES.sixes.find((badge) => badge.id === `sixes/${id}`)?.id;
}

/** Carries over what fits of a profile of the original Sixes Wild. Gives a heading and what to say. */
export async function importOriginalProfile(content: Uint8Array): Promise<[string, ...string[]]> {
  const { profile, diagnostics } = readSixesProfile(content);
  const remarks = diagnostics.map(withPlace);
  if (!profile) return ["Nothing was imported", ...remarks.slice(0, MOST_LISTED)];
  const badges = [...new Set(profile.badges.flatMap((name) => badgeFor(name) ?? []))];
  const story = Math.max(1, Math.min(profile.storyLevels, storyIds("sixes").length));
  const unlocked = { sixes: story, "sixes/user": profile.userLevels };
  const { name } = await importProgress(store, profile.name, { badges, unlocked });
  const left = [
    ...profile.badges.filter((badge) => !badgeFor(badge)).map((badge) => `the unknown badge "${badge.slice(0, 40)}"`),
    ...profile.others.map((element) => `<${element.slice(0, 40)}>`),
  ];
  return [
    "Profile imported",
    `${name} has its ${count(badges.length, "badge")}, with ${count(story, "story level")} and ` +
      `${count(Math.max(1, profile.userLevels), "user level")} of Sixes Wild unlocked. Switch to it under Profiles.`,
    `Its scores (${profile.scores}) belong to other levels than ours, so they were not carried over. Nor was anything else.`,
    ...(left.length > 0 ? [`That includes ${left.slice(0, MOST_LISTED).join(", ")}.`] : []),
    ...remarks.slice(0, MOST_LISTED),
  ];
}
