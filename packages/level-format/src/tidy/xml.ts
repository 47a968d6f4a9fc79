const ELEMENTS = new Map(
  (
    "Level Name Type TileFrequency Tile Multiplier SpecialMoveConstraints ResetBoard SwapTile RemoveTile XStacy " +
    "OtherMove PointThresholds Point PlayingConstraints MoveCount Timer Board Row"
  )
    .split(" ")
    .map((name) => [name.toLowerCase(), name]),
);

/** What is not markup, or else a tag with the plain text after it. No part is tried twice, whatever a DOCTYPE quotes. */
const PIECE =
  /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<\?.*?(?:\?>|$)|<(\/?)([^\s/<>!?]+)(?=[\s/>])([^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*)>([^<]*)/gs;
const ATTRIBUTE = /(?<=\s)([^\s=]+)(\s*=\s*)("[^"]*"|'[^']*')/g;

/** Mends, each in its place, the slips for which the original game drops a level: letter case, commas and spacing. */
export function tidyXml(raw: string): string {
  return raw.replace(
    PIECE,
    (piece: string, slash: string, typed: string | undefined, rest: string, text: string, at: number) => {
      const name = ELEMENTS.get(typed?.toLowerCase() ?? "");
      if (name === undefined) return piece;
      const isWholeContent = slash === "" && !rest.endsWith("/") && raw.startsWith("</", at + piece.length);
      return `<${slash}${name}${rest.replace(ATTRIBUTE, tidyAttribute)}>${isWholeContent ? tidyContent(name, text) : text}`;
    },
  );
}

function tidyAttribute(whole: string, typed: string, equals: string, quoted: string): string {
  const name = typed.toLowerCase();
  if (!["number", "times", "frequency"].includes(name)) return whole;
  const value = /^.\s*([\d.,]+)\s*.$/.exec(quoted)?.[1]?.replace(",", ".");
  return name + equals + (value === undefined ? quoted : quoted.charAt(0) + value + quoted.charAt(0));
}

function tidyContent(name: string, text: string): string {
  const bare = text.replace(/[ \t\r\n]+/g, "");
  if (name === "Row" && /^[NUST]+$/i.test(bare)) return Array.from(bare.toUpperCase()).join(" ");
  if (name === "Type" && /^[a-z]+$/i.test(bare)) return bare.toUpperCase();
  return name !== "Name" && /^\s*\d+\s*$/.test(text) ? bare : text;
}
