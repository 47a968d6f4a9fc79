const LONGEST_QUOTE = 60;

const NAMES: Readonly<Record<string, string>> = { " ": "A space", "\t": "A tab", "\u00a0": "A no-break space" };

/** Text from a file, short enough for a message. */
export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 1)}…` : text;
}

/** A character as the start of a sentence. One that is invisible, or may look like another, gets its number. */
export function nameCharacter(character: string): string {
  if (/^[!-~]$/.test(character)) return `"${character}"`;
  const number = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  return NAMES[character] ?? (/[\p{C}\p{Z}]/u.test(character) ? number : `"${character}" (${number})`);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
