import { expect, it } from "vitest";
import * as z from "zod/mini";
import { configSchema } from "./config.ts";

it("is published as JSON Schema (after a change, run vitest with --update)", async () => {
  const schema = { title: "tilecade.json", ...z.toJSONSchema(configSchema(), { io: "input" }) };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../tilecade.schema.json");
});
