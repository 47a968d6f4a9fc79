import { isAbsolute, relative, sep } from "node:path";

/** A path as a code host wants it: from the current folder, with slashes. Nothing if it lies outside that. */
export function pathInProject(path: string): string | undefined {
  const parts = relative(".", path).split(sep);
  return parts[0] === ".." || isAbsolute(parts.join(sep)) ? undefined : parts.join("/");
}
