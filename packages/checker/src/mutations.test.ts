import fc from "fast-check";
import { it } from "vitest";
import { PROPERTIES } from "./testing/properties.ts";

it.each(Object.entries(PROPERTIES))("%s", (_, property) => fc.assert(property, { numRuns: 500 }));
