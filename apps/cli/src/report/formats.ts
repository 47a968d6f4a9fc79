import { githubReporter } from "./github.ts";
import { jsonReporter } from "./json.ts";
import { junitReporter } from "./junit.ts";
import { prettyReporter } from "./pretty.ts";
import type { Reporter, ReporterOptions } from "./reporter.ts";
import { sarifReporter } from "./sarif.ts";

export type Format = "pretty" | "json" | "github" | "sarif" | "junit";

export const REPORTERS: Readonly<Record<Format, (options: ReporterOptions) => Reporter>> = {
  pretty: prettyReporter,
  json: jsonReporter,
  github: githubReporter,
  sarif: sarifReporter,
  junit: junitReporter,
};
