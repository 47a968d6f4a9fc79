import { Findings, type Position } from "../diagnostic.ts";
import type { FileContent } from "../reading.ts";

// Every JavaScript runtime has it, but its type comes only with those of the DOM or of Node.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** The size of the largest level file that is read, in bytes. */
export const MAX_LEVEL_BYTES: number = 2 * 1024 * 1024;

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
    if (!text.includes("\0")) {
      const message = "The file is not UTF-8, so it was read as Windows-1252. Save it as UTF-8.";
      findings.warning("text/encoding", message, positionOf(text, text.search(/\P{ASCII}/u)));
    }
    return text;
  }
}

function positionOf(text: string, offset: number): Position {
  const before = splitLines(text.slice(0, offset));
  return { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
}
