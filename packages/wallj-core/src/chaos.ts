import type { Cell, WalljLevel } from "@tilecade/level-format";
import type { Status } from "@tilecade/replay";
import { Chain, Circle, World, type Body, type Contact, type Fixture } from "planck-js";
import { pushOf, speedLimitFactor } from "./blast.ts";
import { inFiringOrder, type Bomb } from "./bomb.ts";
import { PHYSICS, POSITION_ITERATIONS, RADIUS, TICK_RATE, VELOCITY_ITERATIONS } from "./constants.ts";
import type { WalljEvent } from "./event.ts";
import { centreOf, lengthOf, type Point } from "./geometry.ts";
import { outlineOf, type Edge } from "./outline.ts";
import { withOurSettings } from "./planck-settings.ts";
import type { Garbage } from "./view.ts";

const ELASTIC = { restitution: 1, friction: 0 };

/** The second phase: the bombs are lit, and planck moves the garbage. */
export class Chaos {
  elapsed = 0;
  status: Status = "playing";
  readonly #level: WalljLevel;
  readonly #world = new World({ gravity: { x: 0, y: 0 } });
  readonly #loops = new Map<Fixture, readonly Edge[]>();
  /** In firing order. */
  readonly #bombs = new Map<Bomb, Body>();
  /** The id of each piece that is left. */
  readonly #pieces = new Map<Body, number>();
  /** planck ignores `destroyBody` during a step, so these wait for its end. */
  readonly #binned: Body[] = [];
  #events: WalljEvent[] = [];
  #awake = false;

  constructor(level: WalljLevel, bombs: readonly Bomb[]) {
    this.#level = level;
    withOurSettings(() => {
      const ground = this.#world.createBody();
      for (const loop of outlineOf(level)) {
        const corners = loop.map((edge) => edge.from);
        this.#loops.set(ground.createFixture(new Chain(corners, true), ELASTIC), loop);
      }
      // planck's results depend on the order in which bodies are made, and that of placing must not matter.
      for (const bomb of bombs.toSorted(inFiringOrder)) this.#bombs.set(bomb, this.#createDisk("static", bomb));
      level.garbage.forEach((cell, id) => this.#pieces.set(this.#createDisk("dynamic", cell), id));
    });
    this.#world.on("begin-contact", (contact) => this.#onContact(contact));
  }

  garbage(): Garbage[] {
    return Array.from(this.#pieces, ([body, id]) => ({
      id,
      ...copyOf(body.getPosition()),
      velocity: copyOf(body.getLinearVelocity()),
    }));
  }

  tick(): WalljEvent[] {
    this.#events = [];
    this.elapsed++;
    if (this.#awake) withOurSettings(this.#step);
    if (this.elapsed % TICK_RATE === 0) {
      for (const [bomb, body] of this.#bombs) if (bomb.seconds * TICK_RATE === this.elapsed) this.#explode(bomb, body);
    }
    this.#judge(this.#limitSpeeds());
    return this.#events;
  }

  #createDisk(type: "static" | "dynamic", cell: Cell): Body {
    const linearDamping = PHYSICS[this.#level.physics].damping;
    const position = centreOf(cell);
    const body = this.#world.createBody({ type, position, linearDamping, fixedRotation: true, awake: false });
    body.createFixture(new Circle(RADIUS), { ...ELASTIC, density: 1 });
    return body;
  }

  readonly #step = (): void => {
    this.#world.step(1 / TICK_RATE, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    while (this.#binned.length > 0) this.#world.destroyBody(this.#binned.pop() as Body);
  };

  #onContact(contact: Contact): void {
    // planck puts a chain first, and two circles in either order.
    const edge = this.#loops.get(contact.getFixtureA())?.[contact.getChildIndexA()];
    const a = contact.getFixtureA().getBody();
    const b = contact.getFixtureB().getBody();
    for (const body of [a, b]) {
      const id = this.#pieces.get(body);
      if (id === undefined) continue;
      const at = copyOf(body.getPosition());
      if (edge?.can) {
        this.#pieces.delete(body);
        this.#binned.push(body);
        this.#events.push({ type: "binned", id, at, can: canTouched(edge, at) });
      } else {
        const off = edge ? "wall" : a.isStatic() || b.isStatic() ? "bomb" : "garbage";
        const { x, y } = body.getLinearVelocity();
        this.#events.push({ type: "bounced", id, at, off, speed: lengthOf(x, y) });
      }
    }
  }

  #explode(bomb: Bomb, bombBody: Body): void {
    this.#bombs.delete(bomb);
    this.#world.destroyBody(bombBody);
    const others = [...this.#bombs.keys()];
    const pushed: { id: number; at: Point }[] = [];
    for (const [body, id] of this.#pieces) {
      const at = copyOf(body.getPosition());
      const push = pushOf(this.#level, bomb, others, at.x, at.y);
      if (!push) continue;
      const velocity = body.getLinearVelocity();
      body.setLinearVelocity({ x: velocity.x + push.x, y: velocity.y + push.y });
      pushed.push({ id, at });
    }
    this.#events.push({ type: "exploded", bomb: { ...bomb }, pushed });
  }

  /** Gives the square of the highest speed. */
  #limitSpeeds(): number {
    let highest = 0;
    this.#awake = false;
    for (const body of this.#pieces.keys()) {
      if (!body.isAwake()) continue;
      this.#awake = true;
      const { x, y } = body.getLinearVelocity();
      const factor = speedLimitFactor(x, y);
      if (factor < 1) body.setLinearVelocity({ x: x * factor, y: y * factor });
      highest = Math.max(highest, x * x + y * y);
    }
    return highest;
  }

  #judge(highestSpeedSquared: number): void {
    const { restSpeed, timeLimit } = PHYSICS[this.#level.physics];
    const stopped = this.#bombs.size === 0 && highestSpeedSquared < restSpeed * restSpeed;
    if (this.#pieces.size === 0) {
      this.status = "won";
      this.#events.push({ type: "won" });
    } else if (stopped || this.elapsed >= timeLimit) {
      this.status = "lost";
      this.#events.push({ type: "lost", reason: stopped ? "stopped" : "time" });
    }
  }
}

function copyOf({ x, y }: Point): Point {
  return { x, y };
}

/** The tile behind an edge that is nearest to a point. */
function canTouched({ from, to }: Edge, at: Point): Cell {
  const along = (value: number, a: number, b: number): number =>
    Math.min(Math.max(Math.floor(value), Math.min(a, b)), Math.max(a, b) - 1);
  if (from.y === to.y) return { x: along(at.x, from.x, to.x), y: to.x > from.x ? from.y - 1 : from.y };
  return { x: to.y > from.y ? from.x : from.x - 1, y: along(at.y, from.y, to.y) };
}
