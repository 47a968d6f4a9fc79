import base from "../vitest.config.js";

export default { ...base, test: { ...base.test, include: ["fuzz/*.fuzz.js"], testTimeout: 0 } };
