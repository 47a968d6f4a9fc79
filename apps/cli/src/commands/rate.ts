import { rateLevel, type RateLevelOptions, type RatingReport } from "@tilecade/checker";
import { reportOnFile } from "../check-file.ts";
import { EXIT } from "../exit.ts";
import { findLevels } from "../find-levels.ts";
import { formatDiagnostics } from "../report/pretty.ts";
import { ProgressLine } from "../report/progress.ts";
import { formatRating } from "../report/rating.ts";

export interface RateOptions extends Omit<RateLevelOptions, "onProgress"> {
  readonly format: "pretty" | "json";
}

export async function rate(given: readonly string[], { format, ...options }: RateOptions): Promise<number> {
  const line = new ProgressLine("Rating");
  const files: (RatingReport & { readonly path: string })[] = [];
  for (const path of findLevels(given).paths) {
    const { lines, ...report } = await reportOnFile<Pick<RatingReport, "rating">>(
      path,
      (content) => rateLevel(content, { ...options, onProgress: (progress) => line.show(path, progress) }),
      { rating: null },
    );
    line.clear();
    files.push(report);
    if (format === "json") continue;
    process.stdout.write(
      report.rating ? formatRating(path, report.name, report.rating) : formatDiagnostics({ ...report, lines }),
    );
  }
  if (format === "json") process.stdout.write(`${JSON.stringify({ version: 1, files }, null, 2)}\n`);
  return files.every(({ valid }) => valid) ? EXIT.ok : EXIT.problems;
}
