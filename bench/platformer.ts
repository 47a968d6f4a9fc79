import { platformer } from "../packages/platformer-core/src/index.ts";
import { Model } from "../packages/platformer-core/src/testing/model.ts";
import { levelsIn, proofOf } from "./levels.ts";
import { compare } from "./measure.ts";

const file = levelsIn("levels/platformer")[1];
const { inputs, lastTick } = proofOf(file);
const actions = [];
for (const [tick, token] of inputs) actions[tick] = platformer.parseAction(token).value;
console.log(`On ${file.path}: ${file.level.width} × ${file.level.height} tiles, ${file.level.dragons.length} dragons`);

const engine = () => platformer.start(file.level);
const model = () => Model.start(file.level);

function playTo(run, end) {
  for (let tick = run.ticks; tick < end; tick++) {
    if (actions[tick]) run.act(actions[tick]);
    run.tick();
  }
  return run;
}

const ticking = (start) => () => {
  let ticks = 0;
  for (let times = 0; times < 20; times++) ticks += playTo(start(), lastTick).ticks;
  return ticks;
};
compare("Tick", 3, ticking(engine), ticking(model));

const cloning = (start, times) => {
  const runs = Array.from({ length: 10 }, (_, tenth) => playTo(start(), Math.floor((tenth * lastTick) / 10)));
  return () => {
    for (let done = 0; done < times; done++) for (const run of runs) run.clone().tick();
    return times * runs.length;
  };
};
compare("Clone and tick", 20, cloning(engine, 1000), cloning(model, 1));
