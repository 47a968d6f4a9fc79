import { CommanderError } from "commander";
import { EXIT, UsageError } from "./exit.ts";
import { createProgram } from "./program.ts";
import { printable } from "./report/printable.ts";

// A reader such as `head` may close the pipe early. The exit status still has to be right.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof UsageError) process.stderr.write(`error: ${printable(error.message)}\n`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.usage;
}
