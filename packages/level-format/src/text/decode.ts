import { Findings, type Position } from "../diagnostic.ts";
import type { FileContent } from "../reading.ts";

// Every JavaScript runtime has it, but its type comes only with those of the DOM or of Node.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** The size of the largest level file that is read, in bytes. */
export const MAX_LEVEL_BYTES: number = 2 * 1024 * 1024;

/** Ten times what the most crowded level needs. A line costs far more memory than the one byte that ends it. */
const MOST_LINES = 50_000;

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** The text of a level file without its byte-order mark, or nothing and an error. */
export function decode(content: FileContent, findings: Findings): string | undefined {
  if (content.length > MAX_LEVEL_BYTES) {
    findings.error("input/too-large", "The file is larger than 2 MiB, the limit for a level. Make it smaller.");
    return undefined;
  }
  const text = typeof content === "string" ? content.replace(/^\uFEFF/, "") : decodeBytes(content, findings);
  if (text.includes("\0")) {
    findings.error(
      "input/not-text",
      "The file holds zero bytes, so it is binary, UTF-32, or UTF-16 without a byte-order mark. Save it as UTF-8 text.",
    );
    return undefined;
  }
  if (text.trim() === "") {
    findings.error("input/empty", "The file is empty. Write a level into it, or delete it.");
    return undefined;
  }
  if (text.length > MOST_LINES && text.split(/(?:\r\n|\r(?!\n)|\n)(?!$)/, MOST_LINES + 1).length > MOST_LINES) {
    findings.error("input/too-large", `The file has more than ${MOST_LINES} lines, which is the limit. Remove some.`);
    return undefined;
  }
  return text;
}

/** The lines of a level file as diagnostics count them; none if it is empty, too large or not text. */
export function linesOf(content: FileContent): string[] {
  const text = decode(content, new Findings());
  return text === undefined ? [] : splitLines(text);
}

function decodeBytes(bytes: Uint8Array, findings: Findings): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder("windows-1252").decode(bytes);
    const declared = decodeAsDeclared(bytes, text);
    if (declared !== undefined) return declared;
    if (!text.includes("\0")) {
      const message = "The file is not UTF-8, so it was read as Windows-1252. Save it as UTF-8.";
      findings.warning("text/encoding", message, positionFinder(text)(text.search(/\P{ASCII}/u)));
    }
    return text;
  }
}

/** XML names its own encoding. */
function decodeAsDeclared(bytes: Uint8Array, roughText: string): string | undefined {
  const label = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/i.exec(roughText.slice(0, 200))?.[1];
  try {
    return label === undefined || /^utf/i.test(label) ? undefined : new TextDecoder(label).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Makes a function that gives the line and column of an offset in the text. */
export function positionFinder(text: string): (offset: number) => Position {
  const starts = [0];
  for (const { index, 0: end } of text.matchAll(/\r\n|\r|\n/g)) starts.push(index + end.length);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(0, offset - (starts[low] ?? 0)) + 1 };
  };
}
