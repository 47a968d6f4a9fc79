/** The names of the feats that are done. */
export function featsDone(feats: Readonly<Record<string, boolean>>): string[] {
  return Object.keys(feats).filter((name) => feats[name]);
}
