/** Tells whether a path with slashes fits any of the globs, in any letter case. */
export async function matcherOf(globs: readonly string[]): Promise<(path: string) => boolean> {
  const { default: picomatch } = await import("picomatch");
  // picomatch would read these as a regular expression does, and a folder may well be called "old (2)".
  const literal = globs.map((glob) => glob.replace(/(?<!\\)[()|"]/g, "[$&]"));
  const matches = picomatch(literal, {
    dot: true,
    nocase: true,
    noextglob: true,
    nonegate: true,
    literalBrackets: false,
  });
  return (path) => matches(path);
}

/** Splits a glob into the folders before its first wildcard, each with its slash, and the rest. */
export function splitGlob(glob: string): { prefix: string; rest: string } {
  const end = glob.lastIndexOf("/", glob.search(/[*?[{]/)) + 1;
  return { prefix: glob.slice(0, end), rest: glob.slice(end).replace(/\/+$/, "") };
}
