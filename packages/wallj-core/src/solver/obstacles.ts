import type { Cell, WalljLevel } from "@tilecade/level-format";
import { RADIUS } from "../constants.ts";
import { outlineOf, type Edge } from "../outline.ts";
import { lengthToCircle } from "../sight.ts";

// How planck sees contact with a fixed body, in tiles. Copying these keeps the sketch on planck's path for longer.
/** The thickness of a chain. */
const SKIN = 0.01;
/** How deep a moving disk sinks in before it is stopped. */
const SINK = 0.015;
/** A disk that would end its move within this of that depth is left for the next tick. */
const TOLERANCE = 0.00125;
/** How far it is then pushed back out. */
export const PUSH_BACK = 0.0094;

/** A straight stretch, with its normal towards the floor and its extent along the other axis. */
interface Face {
  readonly nx: number;
  readonly ny: number;
  /** A disk's centre touches where x·nx + y·ny comes down to this. */
  readonly limit: number;
  readonly low: number;
  readonly high: number;
  readonly can: boolean;
}

/** A corner or a bomb, with the distance at which a disk's centre touches it. */
interface Post {
  readonly x: number;
  readonly y: number;
  readonly reach: number;
  readonly can: boolean;
}

interface Nearby {
  readonly faces: Face[];
  readonly posts: Post[];
}

/** All that is fixed, listed by the tiles from which a disk can hit it within a tick. */
export class Obstacles {
  /** The normal of the last hit. */
  nx = 0;
  ny = 0;
  /** Whether the last hit was a can. */
  can = false;
  readonly #width: number;
  readonly #height: number;
  readonly #nearby: Nearby[];
  /** From a tile to itself and its eight neighbours. A bomb never lies on the border. */
  readonly #around: number[];

  constructor(level: WalljLevel) {
    this.#width = level.width;
    this.#height = level.height;
    this.#around = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * level.width + column));
    this.#nearby = Array.from({ length: level.width * level.height }, () => ({ faces: [], posts: [] }));
    for (const loop of outlineOf(level)) {
      loop.forEach((edge, index) => this.#addEdge(edge, loop.at(index - 1) ?? edge));
    }
  }

  /** Bombs must be removed in the reverse order of their adding. */
  addBomb(cell: Cell): void {
    const post = { x: cell.x + 0.5, y: cell.y + 0.5, reach: 2 * RADIUS, can: false };
    for (const offset of this.#around) this.#nearby[cell.y * this.#width + cell.x + offset]?.posts.push(post);
  }

  removeBomb(cell: Cell): void {
    for (const offset of this.#around) this.#nearby[cell.y * this.#width + cell.x + offset]?.posts.pop();
  }

  /** The share of the move (dx, dy) that a disk makes before it hits something; above 1 if it hits nothing. */
  sweep(x: number, y: number, dx: number, dy: number): number {
    const nearby = this.#nearby[(y | 0) * this.#width + (x | 0)];
    let first = Infinity;
    if (!nearby) return first;
    const { faces, posts } = nearby;
    for (let index = 0; index < faces.length; index++) {
      const face = faces[index] as Face;
      const approach = -(dx * face.nx + dy * face.ny);
      const gap = x * face.nx + y * face.ny - face.limit;
      if (approach <= 0 || (gap > 0 && gap + SINK + TOLERANCE > approach) || gap < -RADIUS) continue;
      const share = gap <= 0 ? 0 : (gap + SINK) / approach;
      const along = face.nx === 0 ? x + dx * share : y + dy * share;
      if (share >= first || along < face.low || along > face.high) continue;
      first = share;
      this.nx = face.nx;
      this.ny = face.ny;
      this.can = face.can;
    }
    for (let index = 0; index < posts.length; index++) {
      const post = posts[index] as Post;
      const ox = x - post.x;
      const oy = y - post.y;
      if (ox * dx + oy * dy >= 0) continue;
      const touching = ox * ox + oy * oy <= post.reach * post.reach;
      const share = touching ? 0 : lengthToCircle(ox, oy, dx, dy, post.reach - SINK);
      if (share >= first || share > 1) continue;
      first = share;
      const hitX = ox + dx * share;
      const hitY = oy + dy * share;
      const distance = Math.sqrt(hitX * hitX + hitY * hitY);
      this.nx = hitX / distance;
      this.ny = hitY / distance;
      this.can = post.can;
    }
    return first;
  }

  #addEdge({ from, to, can }: Edge, before: Edge): void {
    const nx = Math.sign(from.y - to.y);
    const ny = Math.sign(to.x - from.x);
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
    const limit = from.x * nx + from.y * ny + RADIUS + SKIN;
    const face = { nx, ny, limit, low: nx === 0 ? left : top, high: nx === 0 ? right : bottom, can };
    this.#forTiles(left - 1, top - 1, right, bottom, ({ faces }) => faces.push(face));

    const juts = (from.x - before.from.x) * nx + (from.y - before.from.y) * ny > 0;
    if (!juts) return;
    const post = { x: from.x, y: from.y, reach: RADIUS + SKIN, can };
    this.#forTiles(from.x - 1, from.y - 1, from.x, from.y, ({ posts }) => posts.push(post));
  }

  #forTiles(left: number, top: number, right: number, bottom: number, visit: (nearby: Nearby) => void): void {
    for (let y = Math.max(top, 0); y <= Math.min(bottom, this.#height - 1); y++) {
      for (let x = Math.max(left, 0); x <= Math.min(right, this.#width - 1); x++) {
        visit(this.#nearby[y * this.#width + x] as Nearby);
      }
    }
  }
}
