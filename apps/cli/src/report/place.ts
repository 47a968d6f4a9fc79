import { isAbsolute, relative, sep } from "node:path";

// GitHub counts paths from the top of the checkout, whichever folder a step runs in.
const workspace = process.env.GITHUB_WORKSPACE;
const root = workspace && within(workspace, ".") !== undefined ? workspace : ".";

/** A path as a code host wants it: from the project's folder, with slashes. Nothing if it lies outside that. */
export function pathInProject(path: string): string | undefined {
  return within(root, path);
}

function within(folder: string, path: string): string | undefined {
  const parts = relative(folder, path).split(sep);
  return parts[0] === ".." || isAbsolute(parts.join(sep)) ? undefined : parts.join("/") || ".";
}
