import picocolors from "picocolors";

// picocolors by itself would also colour the logs of CI.
const wanted = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const colours: ReturnType<typeof picocolors.createColors> = picocolors.createColors(Boolean(wanted));
