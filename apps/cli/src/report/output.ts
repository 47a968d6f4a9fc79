import { once } from "node:events";
import { clearProgress } from "./progress.ts";

/** Writes to standard output, and waits for a slow reader, so that a long report does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (text === "" || !process.stdout.writable) return;
  clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, "drain").catch(() => undefined);
}
