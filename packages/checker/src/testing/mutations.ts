import fc from "fast-check";

/** What typing, editors and merges leave in files, and what has a meaning in one of our formats. */
const PIECES = [
  ...Array.from(" \t\n\r\0;:,.-~\"'<>&/=[]{}\\WwTGRSsFDNnU#019é\u00a0\u0085\u2028\u3000\ufeff\ud800😀"),
  ...["\r\n", "\n\n", "  \n", "\n;", "\n; name: é\n", "\n; game: wallj\n", "\n; patrol: 1,1 1-2\n", "<!--", "-->"],
  ...["<!-- <row> -->", "<![CDATA[", "]]>", "<?a ?>", "&amp;", "&#10;", "<Row>", "</Row>", "<Odd a='1,5'/>", "<Name/>"],
  ...["1e308", "-1", "999999999", "0,5", "null", "true", "[]", "{}", '"__proto__"', '"constructor"'],
];

const place = fc.noBias(fc.nat(999_999));
const length = fc.oneof(fc.nat(3), fc.nat(200));
const piece = fc.constantFrom(...PIECES);

/** Replaces a stretch of the text with what `change` makes of it. */
const splice = (at, count, change) => (text) => {
  const start = at % (text.length + 1);
  return text.slice(0, start) + change(text.slice(start, start + count)) + text.slice(start + count);
};

/** Replaces one of the pattern's finds. */
const replaceOne = (pattern, at, change) => (text) => {
  const finds = [...text.matchAll(pattern)];
  const find = finds[at % finds.length];
  return find ? splice(find.index, find[0].length, change)(text) : text;
};

const edit = fc.oneof(
  fc.tuple(place, fc.nat(1), piece).map(([at, count, text]) => splice(at, count, () => text)),
  fc.tuple(place, length).map(([at, count]) => splice(at, count, () => "")),
  fc.tuple(place, length).map(([at, count]) => splice(at, count, (text) => text + text)),
  fc.tuple(place, length).map(([at, count]) => splice(at, count, (text) => text.toLowerCase())),
  fc.tuple(place, piece).map(([at, text]) => replaceOne(/[\d.]+|"[^"\n]*"/g, at, () => text)),
  fc.tuple(place, piece).map(([at, text]) => replaceOne(/^|$/gm, at, () => text)),
  place.map((at) => splice(at, Infinity, () => "")),
  fc.constantFrom<(text: string) => string>(
    (text) => text.toLowerCase(),
    (text) => text.replaceAll("\n", "\r\n"),
    (text) => text.replaceAll("\n", "\r"),
    (text) => text.replaceAll("\n", " \n"),
    (text) => text.replaceAll("\n", "\n\n"),
    (text) => text.replace(/^/gm, "\t"),
    (text) => text.replace(/"0\./g, '"0,'),
  ),
);

const encoding = fc.constantFrom<(text: string) => Uint8Array>(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(text, "latin1"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
);

/** One of the samples after a few edits. */
export function mutatedText(samples) {
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) => edits.reduce((text, change) => change(text), sample));
}

/** The same in some encoding, perhaps without its last byte. */
export function mutatedFile(samples) {
  return fc
    .tuple(mutatedText(samples), encoding, fc.nat(9))
    .map(([text, encode, luck]) => Uint8Array.from(encode(text)).subarray(0, luck === 5 ? -1 : undefined));
}
