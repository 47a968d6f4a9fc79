import fc from "fast-check";

// Seeded, so that a failure is the same on every machine. Set SEED to explore.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
