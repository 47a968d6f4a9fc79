import { onTestFinished } from "vitest";
import { scratch } from "./command.ts";

export const WORLD = "; name: Shot\nWWWWWWW\nW     W\nW  G  T\nWWWWWWW\n";
export const OPEN_WORLD = WORLD.replace("WWWWWWW", "WW WWWW");

/** A scratch folder that lasts as long as the test. */
export function folder(files) {
  const made = scratch(files);
  onTestFinished(made.remove);
  return { ...made, json: (...args) => JSON.parse(made.run("validate", "--format", "json", ...args).stdout) };
}
