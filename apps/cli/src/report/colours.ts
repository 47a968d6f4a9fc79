import picocolors from "picocolors";

const isTerminal = process.stdout.isTTY as true | undefined;
// picocolors by itself would also colour the logs of CI.
const wanted = isTerminal === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const colours: ReturnType<typeof picocolors.createColors> = picocolors.createColors(wanted);
