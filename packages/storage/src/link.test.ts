import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { expect, it } from "vitest";
import { packLink, unpackLink } from "./link.ts";
import { mutated } from "./testing/mutate.ts";

const SHARED = { level: "; name: Müll\nWWWWWW\nW  G T\nWWWWWW\n", replay: '{"inputs":[]}' };
const PACKED = packLink(SHARED).value;
const linkOf = (text) => `1-${Buffer.from(deflateSync(strToU8(text))).toString("base64url")}`;

it("gives back any level and replay, in characters that an address keeps", () => {
  const text = fc.string({ unit: "binary", size: "large" });
  const property = fc.property(text, fc.option(text, { nil: undefined }), (level, replay) => {
    const packed = packLink({ level, replay }).value;
    expect(packed).toMatch(/^1-[\w-]+$/);
    expect(unpackLink(packed).value).toEqual({ level, replay });
  });
  fc.assert(property, { numRuns: 50 });
});

it("ignores punctuation that was copied with a link", () => {
  expect(unpackLink(`${PACKED}).`).value).toEqual(SHARED);
});

it("calls a link damaged wherever it is cut off", () => {
  for (let length = 0; length < PACKED.length; length++)
    expect(unpackLink(PACKED.slice(0, length)).error?.code).toBe("link/damaged");
});

it.each(["null", "[]", '{"level":1}', '{"level":"","replay":{}}'])("calls a link that holds %s damaged", (text) => {
  expect(unpackLink(linkOf(text)).error.code).toBe("link/damaged");
});

it("tells a link of a later release from a damaged one", () => {
  expect(unpackLink(`2${PACKED.slice(1)}`).error.code).toBe("link/other-version");
});

it("stops unpacking a deflate bomb before its end", () => {
  // Had it been read to its end, it would have been found cut off.
  expect(unpackLink(linkOf("W".repeat(16 * 2 ** 20)).slice(0, -8)).error.code).toBe("link/too-large");
});

it("makes no link that it would not open", () => {
  expect(packLink({ level: "W".repeat(4 * 2 ** 20) }).error.code).toBe("link/too-large");
  const noise = fc.sample(fc.nat(), 60_000).join();
  expect(packLink({ level: noise }).error.code).toBe("link/too-large");
});

it("never throws on a mutated link", () => {
  const property = fc.property(mutated(PACKED, ["A", "_", "-", "%", "é", "9999"]), (packed) => {
    const shared = unpackLink(packed);
    expect(shared.ok ? typeof shared.value.level : shared.error.code).toMatch(/^(string$|link\/)/);
  });
  fc.assert(property, { numRuns: 1000 });
});
