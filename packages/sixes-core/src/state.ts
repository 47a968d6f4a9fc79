import type { SixesLevel, Special } from "@tilecade/level-format";
import type { Random, Status } from "@tilecade/replay";
import { Board, type Log } from "./board.ts";
import { MOST_REDEALS, POINTS_PER_TILE, TICK_RATE, XSTACY_MOVES, XSTACY_SECONDS } from "./constants.ts";
import type { LossReason } from "./event.ts";
import { Layout } from "./layout.ts";
import { isNumber, MULTIPLIER_SHIFT, TARGET } from "./square.ts";

/** A run's whole state, and what each action does to it. It trusts that the action is allowed. */
export class State {
  readonly level: SixesLevel;
  readonly board: Board;
  readonly marks: Uint8Array;
  readonly specials: Record<Special, number>;
  status: Status = "playing";
  lossReason: LossReason | null = null;
  ticks = 0;
  score = 0;
  movesLeft = 0;
  ticksLeft = 0;
  /** How often the board was dealt anew after the last action. */
  redeals = 0;

  constructor(board: Board, marks: Uint8Array, specials: Readonly<Record<Special, number>>) {
    this.level = board.layout.level;
    this.board = board;
    this.marks = marks;
    this.specials = { reset: specials.reset, swap: specials.swap, remove: specials.remove, xstacy: specials.xstacy };
  }

  static deal(level: SixesLevel, random: Random): State {
    const layout = Layout.of(level);
    const state = new State(
      new Board(layout, layout.blank.slice(), random),
      new Uint8Array(layout.blank.length),
      level.specials,
    );
    state.movesLeft = level.moves;
    state.ticksLeft = level.seconds * TICK_RATE;
    state.board.dealAll();
    state.redeals = state.board.revive(undefined);
    return state;
  }

  get stuck(): boolean {
    return this.redeals > MOST_REDEALS;
  }

  get stars(): number {
    const { thresholds } = this.board.layout;
    return (
      Number(this.score >= thresholds[0]) + Number(this.score >= thresholds[1]) + Number(this.score >= thresholds[2])
    );
  }

  /** With other random numbers, the copy is a guess at what this one will do. */
  clone(random: Random = this.board.random.clone()): State {
    const copy = new State(
      new Board(this.board.layout, this.board.tiles.slice(), random),
      this.marks.slice(),
      this.specials,
    );
    copy.status = this.status;
    copy.lossReason = this.lossReason;
    copy.ticks = this.ticks;
    copy.score = this.score;
    copy.movesLeft = this.movesLeft;
    copy.ticksLeft = this.ticksLeft;
    copy.redeals = this.redeals;
    return copy;
  }

  /** Counts the empty targets or the unmarked number squares, but stops at `most`. */
  goalLeft(most = Infinity): number {
    const { layout, tiles } = this.board;
    let left = 0;
    if (this.level.type === "release") {
      for (const target of layout.targets) if (tiles[target] === TARGET && ++left === most) break;
    } else if (this.level.type === "elimination") {
      for (const square of layout.squares)
        if (!this.marks[square] && isNumber(tiles[square] as number) && ++left === most) break;
    }
    return left;
  }

  select(squares: readonly number[], log: Log): void {
    const { layout, tiles } = this.board;
    const starsBefore = this.stars;
    let points = POINTS_PER_TILE * squares.length;
    for (const square of squares) {
      points *= (tiles[square] as number) >> MULTIPLIER_SHIFT;
      this.marks[square] = 1;
    }
    this.score += points;
    if (this.level.type !== "lightning") this.movesLeft--;
    log?.push({ type: "selected", cells: squares.map((square) => layout.cellOf(square)), points });
    if (this.stars > starsBefore) log?.push({ type: "starred", stars: this.stars });
    this.board.take(squares, log);
    this.#settle(log);
  }

  reset(log: Log): void {
    this.specials.reset--;
    this.board.shuffle(log);
    this.#settle(log);
  }

  swap(a: number, b: number, log: Log): void {
    this.specials.swap--;
    this.board.rearrange("swapped", [a, b], [b, a], log);
    this.#settle(log);
  }

  remove(square: number, log: Log): void {
    this.specials.remove--;
    log?.push({ type: "removed", cell: this.board.layout.cellOf(square) });
    this.board.take([square], log);
    this.#settle(log);
  }

  xstacy(log: Log): void {
    const [moves, seconds] = this.level.type === "lightning" ? [0, XSTACY_SECONDS] : [XSTACY_MOVES, 0];
    this.specials.xstacy--;
    this.movesLeft += moves;
    this.ticksLeft += seconds * TICK_RATE;
    log?.push({ type: "extended", moves, seconds });
    this.#settle(log);
  }

  end(log: Log): void {
    if (this.level.type === "puzzle" || this.level.type === "lightning") this.#complete(log);
    else this.#lose("stuck", log);
  }

  tick(log: Log): void {
    this.ticks++;
    if (this.level.type === "lightning" && --this.ticksLeft === 0) this.#complete(log);
  }

  /** What follows every action. */
  #settle(log: Log): void {
    const { type } = this.level;
    if (type === "release") this.board.release(log);
    const completed = type === "puzzle" ? this.movesLeft === 0 : type !== "lightning" && this.goalLeft(1) === 0;
    this.redeals = 0;
    if (completed) this.#complete(log);
    else if (type !== "lightning" && this.movesLeft === 0) this.#lose("no-moves", log);
    else this.redeals = this.board.revive(log);
  }

  #complete(log: Log): void {
    if (this.stars === 0) return this.#lose("no-star", log);
    this.status = "won";
    log?.push({ type: "won" });
  }

  #lose(reason: LossReason, log: Log): void {
    this.status = "lost";
    this.lossReason = reason;
    log?.push({ type: "lost", reason });
  }
}
