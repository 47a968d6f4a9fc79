import { FILE_START, type Cell, type Diagnostic, type Findings, type Position } from "./diagnostic.ts";

/** The content of a file: its bytes, or text that is already decoded. */
export type FileContent = Uint8Array | string;

/** What checking a draft gives. */
export interface Checked<Level> {
  /** There exactly when no diagnostic is an error. */
  readonly level: Level | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** What reading a file gives. */
export interface Reading<Draft, Level> extends Checked<Level> {
  /** What the file says, valid or not. Missing when the file holds nothing that an editor could show. */
  readonly draft: Draft | undefined;
  /** Where a cell of the draft stands in the file. */
  readonly locate: (cell: Cell) => Position;
}

/** The reading of a file that holds no draft. */
export function unreadable(findings: Findings): Reading<never, never> {
  return { draft: undefined, level: undefined, diagnostics: findings.list(), locate: () => FILE_START };
}
