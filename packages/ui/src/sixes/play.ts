import type { Cell, SixesLevel, Special } from "@tilecade/level-format";
import { badgesFor, sixes } from "@tilecade/sixes-core";
import { html, LitElement, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { PointData } from "pixi.js";
import "../elements/game-bar.ts";
import { Ending } from "../ending.ts";
import { icon } from "../icons.ts";
import { keepFocus, Keys } from "../keys.ts";
import type { PlayContext } from "../play-context.ts";
import { Presence } from "../presence.ts";
import type { SearchOptions } from "../search/search.ts";
import "../stage/stage.ts";
import type { Stage } from "../stage/stage.ts";
import { baseStyles } from "../styles.ts";
import { Table } from "../table.ts";
import { Reel } from "../watch/reel.ts";
import { renderEnd, renderPause } from "./cards.ts";
import { Countdown } from "./countdown.ts";
import { HELP } from "./help.ts";
import { hintFor, type Hint } from "./hint.ts";
import { renderPanel, renderSpecials, renderSum, secondsLeft, SPECIALS } from "./panel.ts";
import { Picker } from "./picker.ts";
import { Pointer } from "./pointer.ts";
import { SixesScene } from "./scene.ts";
import { renderSeedForm } from "./seed-form.ts";
import { soundOut, soundSum } from "./sounds.ts";
import { playStyles } from "./styles.ts";
import { freshSeed, type SixesTable, type TableEvent } from "./table.ts";
import { describeSquare, goalOf } from "./words.ts";

const ARROWS: Readonly<Record<string, Cell>> = {
  arrowup: { x: 0, y: -1 },
  arrowright: { x: 1, y: 0 },
  arrowdown: { x: 0, y: 1 },
  arrowleft: { x: -1, y: 0 },
};

/** The screen on which a level of Sixes Wild is played. */
@customElement("tc-sixes")
export class SixesPlay extends LitElement {
  static override styles: CSSResultGroup = [baseStyles, playStyles];

  @property({ attribute: false }) level!: SixesLevel;
  @property({ attribute: false }) context!: PlayContext;
  /** Why something was refused, or that the board was dealt anew. */
  @state() private news = "";
  @state() private paused = false;
  @state() private hint: Hint | undefined;
  @query("tc-stage") private stage!: Stage;
  #table!: SixesTable;
  #picker!: Picker;
  #pointer!: Pointer;
  #scene!: SixesScene;
  /** Whether the run has moved on since the app last heard of it. */
  #stepped = false;
  readonly #ending = new Ending(this);
  readonly #countdown = new Countdown(this, (seconds) => this.#pass(seconds));

  constructor() {
    super();
    new Keys(this, (key, event) => this.#onKey(key, event));
    new Presence(this, () => this.#pause(true));
  }

  /** The middle of a square in the window, for those who drive the game from outside. */
  pointOf({ x, y }: Cell): PointData {
    const { left, top } = this.stage.getBoundingClientRect();
    const point = this.#scene.root.toGlobal({ x: x + 0.5, y: y + 0.5 });
    return { x: left + point.x, y: top + point.y };
  }

  get #active(): boolean {
    return this.#table.view.status === "playing" && !this.paused;
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("level")) {
      this.#table = new Table(sixes, this.level, freshSeed());
      const resumed = this.#resume();
      this.#picker = new Picker(this.#table);
      this.#pointer = new Pointer(this.#picker);
      this.#scene = new SixesScene(this.#table, this.#picker);
      this.#table.listen((event) => this.#onEvent(event));
      [this.news, this.hint] = [resumed ? "Your game goes on where you left it." : "", undefined];
      this.paused = this.level.type === "lightning";
    }
    this.#scene.hinted = this.hint?.cells ?? [];
    this.#scene.covered = this.paused;
    this.#countdown.run(this.level.type === "lightning" && this.#active);
  }

  override updated(): void {
    this.stage.wake();
    if (this.#stepped && this.#table.playing) this.context.onStep?.(this.#table.replay());
    this.#stepped = false;
  }

  override render(): TemplateResult {
    const { level } = this;
    const { view } = this.#table;
    const { cursor } = this.#scene;
    return html`<div class="screen" @mousedown=${keepFocus}>
      <tc-game-bar
        .context=${this.context}
        .help=${HELP}
        .hint=${this.#table.playing ? this.#findHint : undefined}
        @cover=${() => this.#pause(true)}
      >
        <button
          class="button square"
          aria-label="Pause"
          title="Pause (P)"
          ?hidden=${level.type !== "lightning"}
          ?disabled=${!this.#active}
          @click=${() => this.#pause(true)}
        >
          ${icon("pause")}
        </button>
      </tc-game-bar>
      ${renderPanel(level, view)}
      ${renderSpecials(level, view, this.#picker.aiming, this.#active ? (special) => this.#use(special) : undefined)}
      <div class="note">${this.#renderNote()}</div>
      <div class="field">
        <tc-stage
          role="application"
          tabindex="0"
          aria-label="The board, ${level.width} by ${level.height}. Arrows move, and Space picks a tile."
          .scene=${this.#scene}
          @focus=${() => this.stage.matches(":focus-visible") && this.#moveCursor({ x: 0, y: 0 })}
          @pointerdown=${this.#onPointer}
          @pointermove=${this.#onPointer}
          @pointerup=${this.#onPointer}
          @pointercancel=${this.#onPointer}
          @contextmenu=${(event: Event) => event.preventDefault()}
        ></tc-stage>
        <p class="unseen" aria-live="polite">
          ${cursor && this.#active ? describeSquare(level, view, cursor, this.#picker.has(cursor)) : ""}
        </p>
        ${this.#renderCard()}
      </div>
      ${renderSeedForm(this.#table)}
    </div>`;
  }

  #renderNote(): TemplateResult {
    const { aiming, cells } = this.#picker;
    const { view } = this.#table;
    const status = (text: TemplateResult | string, urgent: boolean, button?: TemplateResult): TemplateResult =>
      html`<p role="status" class=${urgent ? "urgent" : ""}>${text}</p>
        ${button}`;
    if (!this.#active) return status("", false);
    if (aiming) {
      const wanted =
        aiming === "remove" ? "the tile to remove" : cells.length === 0 ? "two tiles to swap" : "the second tile";
      const cancel = html`<button class="button" @click=${() => this.#use(aiming)}>Cancel<kbd>Esc</kbd></button>`;
      return status(this.news || `Pick ${wanted}.`, true, cancel);
    }
    if (view.stuck) {
      const end = html`<button class="button" @click=${() => this.#table.act({ type: "end" })}>End level</button>`;
      return status("No selection is left. Use a special move, or end the level.", true, end);
    }
    if (this.news) return status(this.news, true);
    if (cells.length > 0) return status(renderSum(this.#picker), false);
    if (this.hint) return status(this.hint.text, true);
    const isFirstMove = view.score === 0 && this.level.type === "puzzle";
    return status(
      isFirstMove ? "Drag over touching tiles that add up to 6, or tap them one by one." : goalOf(this.level),
      false,
    );
  }

  #renderCard(): TemplateResult | typeof nothing {
    if (!this.#table.playing) return this.#ending.stored ? renderEnd(this.#table, this.context) : nothing;
    return this.paused ? renderPause(this.#table, () => this.#pause(false)) : nothing;
  }

  /** Does what changes the picked tiles, and lets it be seen and heard. */
  #pick(change: () => void): void {
    const before = this.#picker.cells.length;
    change();
    const { cells, sum } = this.#picker;
    if (cells.length !== before && cells.length > 0) soundSum(sum);
    this.requestUpdate();
  }

  #resume(): boolean {
    const { unfinished } = this.context;
    if (!unfinished || unfinished.inputs.length === 0) return false;
    this.#table.restart(unfinished.seed, () => new Reel(unfinished, 0).windTo(Infinity, this.#table));
    return true;
  }

  readonly #findHint = async (options: SearchOptions): Promise<void> => {
    this.hint = await hintFor(this.level, this.#table.view, options);
    this.news = "";
    this.#pause(false);
  };

  #use(special: Special): void {
    this.news = "";
    this.#pick(() => this.#picker.use(special));
  }

  #pause(paused: boolean): void {
    if (this.level.type !== "lightning" || this.#table.view.status !== "playing") return;
    this.#picker.clear();
    this.paused = paused;
  }

  #pass(seconds: number): void {
    const before = secondsLeft(this.#table.view);
    this.#table.advance(seconds);
    if (secondsLeft(this.#table.view) === before) return;
    this.#stepped = true;
    this.requestUpdate();
  }

  #moveCursor(by: Cell): Cell {
    const { width, height } = this.level;
    const { cursor } = this.#scene;
    const within = (place: number, size: number): number => Math.max(0, Math.min(size - 1, place));
    this.requestUpdate();
    return (this.#scene.cursor = cursor
      ? { x: within(cursor.x + by.x, width), y: within(cursor.y + by.y, height) }
      : { x: Math.floor(width / 2), y: Math.floor(height / 2) });
  }

  #onKey(key: string, { shiftKey, repeat }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    const special = SPECIALS[Number(key) - 1]?.[0];
    const confirms = key === " " || key === "enter";
    if (repeat && !arrow) return confirms;
    if (key === "r") this.#table.restart(freshSeed());
    else if (key === "n" && this.#table.view.status === "won") this.context.onNext();
    else if (key === "p" || (confirms && this.paused)) this.#pause(!this.paused);
    else if (!this.#active) return false;
    else if (special) this.#use(special);
    else if (key === "escape") this.#pick(() => this.#picker.clear());
    else if (arrow || confirms) this.#pick(() => this.#steer(arrow, shiftKey));
    else return false;
    return true;
  }

  /** An arrow moves the cursor, with Shift as a drag would. No arrow is a tap. */
  #steer(arrow: Cell | undefined, dragging: boolean): void {
    const picker = this.#picker;
    const from = this.#scene.cursor;
    const to = this.#moveCursor(arrow ?? { x: 0, y: 0 });
    this.news = "";
    // Space would press a button that has the focus.
    this.stage.focus();
    if (!from || (arrow && !dragging)) return;
    if (!arrow || !picker.has(from)) picker.press(from);
    if (arrow) picker.enter(to);
    picker.release();
  }

  readonly #onPointer = (event: PointerEvent): void => {
    if (!this.#active || (event.type === "pointermove" && event.buttons === 0)) return;
    if (event.type === "pointerdown") this.news = "";
    this.#scene.cursor = undefined;
    const { left, top } = this.stage.getBoundingClientRect();
    this.#pick(() =>
      this.#pointer.handle(event, this.#scene.root.toLocal({ x: event.clientX - left, y: event.clientY - top })),
    );
  };

  #onEvent(event: TableEvent): void {
    soundOut(event);
    if (event.type === "refused") this.news = event.message;
    else [this.hint, this.#stepped] = [undefined, true];
    if (event.type === "redealt") this.news = "There was no selection, so the tiles were dealt anew.";
    if (event.type === "reset") [this.news, this.paused] = ["", this.level.type === "lightning"];
    if (event.type === "won" || event.type === "lost") {
      const { score } = this.#table.view;
      const stars = event.type === "won" ? this.#table.view.stars : 0;
      const feats = badgesFor({ score, stars, storyUnlocked: false });
      this.#ending.report(this.context, { replay: this.#table.replay(), score, stars, feats });
    }
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tc-sixes": SixesPlay;
  }
}
