import type { Random } from "@tilecade/replay";
import { TICK_RATE } from "../constants.ts";
import type { Layout } from "../layout.ts";
import { RECORD, SelectionFinder, squaresOf } from "../selections.ts";
import type { State } from "../state.ts";
import { weighGoal } from "./goal.ts";
import { play, type Move } from "./move.ts";
import { specialMoves } from "./specials.ts";

/** How hard to think. */
export interface Effort {
  /** How many of the best-looking selections are tried out. */
  readonly breadth: number;
  /** How many greedy moves follow each. */
  readonly depth: number;
  /** Over how many deals the outcome is averaged. */
  readonly deals: number;
}

/** Gives a copy of a state to try a move on, for the nth deal. Whether that is the real deal is up to the caller. */
export type Imagine = (state: State, deal: number) => State;

interface Option {
  readonly move: Move;
  readonly worth: number;
}

/** More than any move is worth otherwise. */
const DECISIVE = 1000;
/** A move in hand is surer than one hoped for. */
const DISCOUNT = 0.9;
/** Looking at this many squares or selections is one step of a budget. */
const ITEMS_PER_STEP = 24;

/** Chooses moves, for the solver and the bot alike. */
export class Tactician {
  /** The steps spent so far. */
  work = 0;
  readonly #finder = new SelectionFinder();
  readonly #weights: Float64Array;
  readonly #target: number;
  readonly #random: Random;
  /** What a point is worth beside a square of the goal, fixed for one decision. */
  #pointWorth = 1;
  #wanted: number[] = [];

  /** `target` is the score that must be reached. */
  constructor(layout: Layout, target: number, random: Random) {
    this.#weights = new Float64Array(layout.blank.length);
    this.#target = target;
    this.#random = random;
  }

  /** `wantsMore` says whether to buy more moves or time when the target is already reached. */
  choose(state: State, effort: Effort, imagine: Imagine, wantsMore: boolean): Move {
    const { type } = state.level;
    const turnsLeft = type === "lightning" ? Math.ceil(state.ticksLeft / TICK_RATE) : state.movesLeft;
    const short = state.score < this.#target;
    const hasGoal = type === "release" || type === "elimination";
    if (turnsLeft <= 1 + effort.depth && state.specials.xstacy > 0 && (short || hasGoal || wantsMore) && !state.stuck) {
      return { type: "xstacy", squares: [] };
    }
    this.#priceScore(state);
    const options = this.#best(state, effort.breadth);
    const wanted = this.#wanted;
    if (type === "release" && !short && wanted[0] !== undefined && wanted.length <= state.specials.remove) {
      return { type: "remove", squares: [wanted[0]] };
    }
    const special =
      short || hasGoal || wantsMore ? this.#bestSpecial(state, options, turnsLeft, effort, imagine) : undefined;
    if (special) return special;
    if (options.length < 2) return options[0]?.move ?? { type: "end", squares: [] };

    const tried = options.map(({ move, worth }) => ({
      move,
      worth: worth + this.#outlook(state, move, effort, imagine),
    }));
    return tried.reduce((best, option) => (option.worth > best.worth ? option : best)).move;
  }

  /** Weighs points against the goal so that both are reached at about the same time. */
  #priceScore(state: State): void {
    const count = this.#finder.find(state.board.tiles, state.board.layout.stride);
    let top = 20;
    for (let index = 0; index < count; index++) top = Math.max(top, this.#finder.list[index * RECORD + 1] as number);
    const goal = weighGoal(state, this.#weights).reduce((sum, square) => sum + (this.#weights[square] as number), 0);
    const lacking = this.#target - state.score;
    const balance = lacking > 0 ? Math.min(goal / lacking, 8 / top) : 0;
    this.#pointWorth = goal === 0 ? 1 / top : Math.max(balance, 0.3 / top);
  }

  /** The best-looking selections, best first. */
  #best(state: State, most: number): Option[] {
    const { tiles, layout } = state.board;
    const count = this.#finder.find(tiles, layout.stride);
    const { list } = this.#finder;
    const weights = this.#weights;
    const wanted = (this.#wanted = weighGoal(state, weights)).length;
    this.work += (count + layout.squares.length * (2 + 2 * state.redeals)) / ITEMS_PER_STEP;

    const best: { index: number; worth: number }[] = [];
    for (let index = 0; index < count; index++) {
      const at = index * RECORD;
      const points = list[at + 1] as number;
      let worth = points * this.#pointWorth;
      let taken = 0;
      for (let i = wanted > 0 ? (list[at] as number) : 0; i > 0; i--) {
        const weight = weights[list[at + 1 + i] as number] as number;
        worth += weight;
        if (weight >= 1) taken++;
      }
      if (wanted > 0 && taken === wanted) worth += state.score + points >= this.#target ? DECISIVE : -DECISIVE;
      if (best.length === most && worth <= (best.at(-1)?.worth ?? 0)) continue;
      best.splice(best.findLastIndex((other) => other.worth >= worth) + 1, 0, { index, worth });
      if (best.length > most) best.pop();
    }
    return best.map(({ index, worth }) => ({ move: { type: "select", squares: squaresOf(list, index) }, worth }));
  }

  /** What greedy play is worth after a move, on average. */
  #outlook(state: State, first: Move, { depth, deals }: Effort, imagine: Imagine): number {
    let sum = 0;
    for (let deal = 0; deal < deals; deal++) {
      const future = imagine(state, deal);
      play(future, first);
      for (let step = 0, share = DISCOUNT; step < depth && future.status === "playing"; step++, share *= DISCOUNT) {
        const [next] = this.#best(future, 1);
        if (!next) break;
        // Having to finish too early is a poor outlook, but less sure than it looks from here.
        sum += share * Math.max(next.worth, -1);
        if (step + 1 < depth) play(future, next.move);
      }
      if (
        future.status !== "playing" &&
        future.goalLeft(1) === 0 &&
        future.movesLeft > 0 &&
        future.score < this.#target
      ) {
        sum -= DECISIVE;
      }
    }
    return sum / deals;
  }

  /** The special move that most improves the next selection, if that is worth one of the few there are. */
  #bestSpecial(
    state: State,
    options: readonly Option[],
    turnsLeft: number,
    effort: Effort,
    imagine: Imagine,
  ): Move | undefined {
    const now = options[0]?.worth ?? 0;
    if (now >= DECISIVE) return undefined;
    const wanted = this.#wanted;
    const selections = options.map(({ move }) => move.squares);
    let best: Option | undefined;
    for (const move of specialMoves(state, selections, wanted, this.#random)) {
      const type = move.type as "reset" | "swap" | "remove";
      const clearsWay = type === "remove" && state.level.type === "release" && wanted.includes(move.squares[0] ?? 0);
      const outcome = this.#outlook(
        state,
        move,
        { ...effort, depth: 1, deals: type === "swap" ? 1 : effort.deals },
        imagine,
      );
      // The fewer there are for the turns to come, the more one must bring. In Lightning it also takes a turn.
      const scarcity = Math.min(turnsLeft / state.specials[type], 9);
      const price = Math.max(now, 1) * (0.35 * Math.sqrt(scarcity) + Number(state.level.type === "lightning"));
      const gain = outcome / DISCOUNT + Number(clearsWay) - now - price;
      if (gain > (best?.worth ?? (state.stuck ? -DECISIVE / 2 : 0))) best = { move, worth: gain };
    }
    return best?.move;
  }
}
