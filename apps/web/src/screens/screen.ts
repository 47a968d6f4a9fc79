import type { TemplateResult } from "lit";

export interface Screen {
  readonly title: string;
  readonly content: TemplateResult;
  /** Screens of one key keep their elements, so that the next level needs no new renderer and a tab keeps the focus. */
  readonly key?: string;
  /** Whether it is made anew when something is saved. A game never is. */
  readonly followsStore?: boolean;
}
