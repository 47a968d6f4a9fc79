import { checkWallj, writeWallj, type WalljLevel } from "@tilecade/level-format";

/** A level in one form, and a sentence for each thing that the form cannot hold. */
export interface Written {
  readonly text: string;
  readonly dropped: readonly string[];
}

/** The original game's form: nothing but a grid of walls, cans, garbage and floor. */
export function writeBareWallj(level: WalljLevel): Written {
  const rows = level.rows.map((row) => row.replace("R", " "));
  const bare = { ...level, name: "", hint: "", comments: [], physics: "classic", rows };
  const { x, y } = checkWallj(bare).level?.robot ?? level.robot;
  const changesPlay = "That changes play, so its proof will not fit.";
  const dropped = [
    level.name !== "" && "The name is dropped.",
    level.hint !== "" && "The hint is dropped.",
    level.comments.length > 0 && "The comments are dropped.",
    level.physics !== "classic" && `The ${level.physics} physics is dropped for classic. ${changesPlay}`,
    (x !== level.robot.x || y !== level.robot.y) &&
      `The robot's start is dropped for the first free tile, in column ${x + 1}, row ${y + 1}. ${changesPlay}`,
  ];
  return { text: writeWallj(bare), dropped: dropped.filter((sentence) => sentence !== false) };
}
