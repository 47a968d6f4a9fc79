import { GAME_IDS, LEVEL_FORMATS } from "@tilecade/checker";
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { convert, type ConvertOptions } from "./commands/convert.ts";
import type { PlayOptions } from "./commands/play.ts";
import { prove, type ProveOptions } from "./commands/prove.ts";
import { rate, type RateOptions } from "./commands/rate.ts";
import { replay, type ReplayOptions } from "./commands/replay.ts";
import { validate, type ValidateOptions } from "./commands/validate.ts";

const EXIT_HELP = `
Exit status:
  0  no error
  1  an error in a level or proof (with --strict, also a warning)
  2  a wrong call, a missing path, or no level found`;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d[\d_]*(e\d+)?$/.test(text) ? Number(text.replaceAll("_", "")) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const gameOption = (): Option => new Option("--game <id>", "read every file as this game's").choices(GAME_IDS);
const formatOption = (): Option =>
  new Option("--format <name>", "how to report").choices(["pretty", "json"]).default("pretty");
const budgetOption = (): Option =>
  new Option("--budget <steps>", "how much work a search may do (default: 10000000)").argParser(
    wholeNumber(1, Number.MAX_SAFE_INTEGER),
  );

export function createProgram(): Command {
  const program = new Command("tilecade")
    .description("Check, prove, rate, replay, convert and play Tilecade levels.")
    .version(manifest.version)
    .showHelpAfterError("Add --help to see how to call it.")
    .exitOverride();

  program
    .command("validate")
    .description("check levels, and verify the proofs beside them")
    .argument("<path...>", "level files, or folders of them")
    .option("--solve", "search for a win where there is no good proof")
    .option("--require-proof", "fail on a level that is neither verified nor solved")
    .option("--strict", "fail on warnings too")
    .addOption(formatOption())
    .addOption(gameOption())
    .addOption(budgetOption())
    .addHelpText("after", EXIT_HELP)
    .action(async (paths: string[], options: ValidateOptions) => {
      process.exitCode = await validate(paths, options);
    });

  program
    .command("prove")
    .description("write a proof beside each level that lacks a good one")
    .argument("<path...>", "level files, or folders of them")
    .addOption(gameOption())
    .addOption(budgetOption())
    .action(async (paths: string[], options: ProveOptions) => {
      process.exitCode = await prove(paths, options);
    });

  program
    .command("rate")
    .description("tell how hard levels are")
    .argument("<path...>", "level files, or folders of them")
    .option(
      "--tries <number>",
      "how often to play (default: 400 in Wall-J, 100 in Sixes Wild)",
      wholeNumber(1, 1_000_000),
    )
    .option("--seed <number>", "decides all chance in the rating (default: 0)", wholeNumber(0, 0xffff_ffff))
    .addOption(budgetOption())
    .addOption(formatOption())
    .addOption(gameOption())
    .action(async (paths: string[], options: RateOptions) => {
      process.exitCode = await rate(paths, options);
    });

  program
    .command("replay")
    .description("verify one replay and report how it ends")
    .argument("<level>", "a level file")
    .argument("[replay]", "a replay file (default: the level's proof)")
    .addOption(formatOption())
    .addOption(gameOption())
    .action(async (level: string, file: string | undefined, options: ReplayOptions) => {
      process.exitCode = await replay(level, file, options);
    });

  program
    .command("convert")
    .description("write a level in Tilecade's own form, such as one made for the Mario AI Framework")
    .argument("<level>", "a level file")
    .addOption(
      new Option("--to <format>", "tilecade for a level of any game, or a game's id to insist on that game")
        .choices(LEVEL_FORMATS)
        .makeOptionMandatory(),
    )
    .option("--out <file>", "where to write it (default: standard output)")
    .addOption(gameOption())
    .action((level: string, options: ConvertOptions) => {
      process.exitCode = convert(level, options);
    });

  program
    .command("play")
    .description("serve the arcade on this machine, with your own levels if you name a folder")
    .argument("[folder]", "a folder of level1.txt, level2.txt, … or 1.xml, 2.xml, …")
    .option("--port <number>", "the port (default: the first free one from 4600; 0 for any)", wholeNumber(0, 65535))
    .action(async (folder: string | undefined, options: PlayOptions) => {
      const { play } = await import("./commands/play.ts");
      await play(folder, options);
    });

  return program;
}
