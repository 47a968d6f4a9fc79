/** The number in a file name that marks a level of a set: 7 for `level07.txt` or `7.xml`, in any letter case. */
export function levelNumberOf(fileName: string): number | undefined {
  const [, text, xml] = /^(?:level(\d+)\.txt|(\d+)\.xml)$/i.exec(fileName) ?? [];
  const digits = text ?? xml;
  return digits === undefined ? undefined : Number(digits);
}

/** Where a level's proof lies: `level03.proof.json` beside `level03.txt`. */
export function proofPathOf(levelPath: string): string {
  return `${levelPath.replace(/(?<=[^/\\])\.[^./\\]*$/, "")}.proof.json`;
}

/** Natural order, with `level2` before `level10`. Unlike a collator's, it is the same on every machine. */
export function compareFileNames(a: string, b: string): number {
  const compare = (left: string, right: string): number => (left < right ? -1 : left > right ? 1 : 0);
  const keyOf = (name: string): string => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return compare(keyOf(a), keyOf(b)) || compare(a, b);
}
