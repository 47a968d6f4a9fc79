import { isatty } from "node:tty";
import picocolors from "picocolors";

// picocolors by itself would also colour the logs of CI.
const wanted = isatty(process.stdout.fd) && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const colours: ReturnType<typeof picocolors.createColors> = picocolors.createColors(wanted);
