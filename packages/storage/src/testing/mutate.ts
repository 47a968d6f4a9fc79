import fc from "fast-check";

/** The text with a few stretches cut out or replaced. */
export function mutated(text, pieces) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(8), fc.constantFrom("", ...pieces));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((old, [at, cut, piece]) => old.slice(0, at) + piece + old.slice(at + cut), text));
}
