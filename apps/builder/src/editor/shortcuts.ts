import { toast } from "@tilecade/ui";
import type { Easel } from "../board/pointers.ts";
import { boundsOf } from "../grid/grid.ts";
import { copyText, pasteText } from "./clipboard.ts";
import { TOOLS, ZOOM_STEP } from "./toolbar.ts";

export interface Commands {
  save(): unknown;
  playtest(fromCursor: boolean): unknown;
}

function isInDialog(event: Event): boolean {
  return event.composedPath().some((node) => node instanceof HTMLDialogElement);
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return isInDialog(event) || (target instanceof HTMLInputElement && target.type !== "checkbox");
}

/** Says whether it used the key. */
export function onShortcut(event: KeyboardEvent, { work, hand, lens, bench }: Easel, commands: Commands): boolean {
  const key = event.key.toLowerCase();
  if (isInDialog(event) || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    // Also in a field, whose own Undo would know nothing of the other edits.
    if (key === "z" || key === "y") work.travel(key === "z" && !event.shiftKey ? "undo" : "redo");
    else if (key === "s") commands.save();
    else if (key === "a" && !isTyping(event)) {
      hand.take("select");
      hand.selection.choose(boundsOf(work.draft));
    } else return false;
    return true;
  }
  if (isTyping(event)) return false;
  const tool = TOOLS.find((each) => each.key.toLowerCase() === key)?.tool;
  const brush = work.kit.brushes[Number(key) - 1];
  if (tool) hand.take(tool);
  else if (brush) hand.dip(brush);
  else if (key === "t" && !event.repeat) commands.playtest(event.shiftKey);
  else if (key === "g" && hand.cursor && !hand.isDown) work.edit(bench.fetchHandle?.(hand.cursor) ?? work.draft);
  else if (key === "delete" || key === "backspace") hand.selection.clear();
  else if (key === "escape") {
    hand.cancel();
    hand.selection.choose(undefined);
  } else if (key === "+" || key === "=" || key === "-") lens.zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  else if (key === "0") lens.fit(boundsOf(work.draft), false);
  else return false;
  return true;
}

export function onClipboard(event: ClipboardEvent, { work, hand }: Easel): void {
  if (isTyping(event) || !event.clipboardData) return;
  if (event.type !== "paste" && !hand.selection.area && getSelection()?.toString()) return;
  event.preventDefault();
  if (event.type === "paste") {
    const problem = pasteText(work, hand, event.clipboardData.getData("text/plain"));
    return problem === undefined ? undefined : toast(problem);
  }
  event.clipboardData.setData("text/plain", copyText(work, hand));
  if (event.type === "cut") hand.selection.clear();
}
