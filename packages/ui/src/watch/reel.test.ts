import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { campaignOf } from "../testing/campaigns.ts";
import { Reel } from "./reel.ts";

describe.each(["wallj", "sixes", "platformer"])("%s", (game) => {
  it.each([0, 7])("ends every proof as it claims, with pauses of %i beats", async (pause) => {
    for (const { id, proof, setTable } of await campaignOf(game)) {
      const table = setTable();
      new Reel(proof, pause).windTo(Infinity, table);
      const { inputs, lastTick, outcome } = proof;
      expect(table.replay(), id).toMatchObject({ inputs, lastTick, outcome });
    }
  });

  it("seeks, forwards or back, to just where playing gets", async () => {
    const campaign = (await campaignOf(game)).slice(0, 4);
    const percent = fc.nat(100);
    const property = fc.property(fc.nat(3), percent, percent, (index, from, to) => {
      const { proof, setTable } = campaign[index];
      const [played, sought] = [setTable(), setTable()];
      const [playing, seeking] = [new Reel(proof, 5), new Reel(proof, 5)];
      const beatAt = (share) => Math.floor((playing.length * share) / 100);
      while (playing.position < beatAt(to)) playing.beat(played);
      for (const share of [from, to]) sought.restart(proof.seed, () => seeking.windTo(beatAt(share), sought));
      expect([seeking.position, sought.view]).toEqual([playing.position, played.view]);
    });
    fc.assert(property, { numRuns: 12 });
  });
});

it("shows inputs that took no time one by one", () => {
  const reel = new Reel(
    {
      inputs: [
        [0, "a"],
        [0, "b"],
        [2, "c"],
      ],
      lastTick: 3,
    },
    2,
  );
  let seen = "";
  while (!reel.ended) {
    reel.beat({ perform: (token) => (seen += token), tick: () => (seen += "t") });
    seen += "|";
  }
  expect(seen).toBe("||a||bt|t|ct||");
});
