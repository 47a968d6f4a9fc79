import type { CheckOptions } from "@tilecade/checker";
import { checkFile, type FileReport } from "./check-file.ts";
import { ProgressLine } from "./report/progress.ts";

/** Checks files in their order, showing the progress of long searches. */
export async function* checkFiles(paths: readonly string[], options: CheckOptions): AsyncGenerator<FileReport> {
  const line = new ProgressLine("Searching");
  for (const path of paths) {
    const report = await checkFile(path, { ...options, onProgress: (progress) => line.show(path, progress) });
    line.clear();
    yield report;
  }
}
