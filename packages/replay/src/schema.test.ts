import { expect, it } from "vitest";
import * as z from "zod/mini";
import { replaySchema } from "./schema.ts";

it("is published as JSON Schema (after a change, run vitest with --update)", async () => {
  const schema = { title: "Tilecade replay", ...z.toJSONSchema(replaySchema(), { io: "input" }) };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../replay.schema.json");
});
