/** Why something was refused. */
export interface Refusal<Code extends string = string> {
  /** Stable, with a namespace: `wallj/no-way`. */
  readonly code: Code;
  /** A sentence that can be shown to a player. */
  readonly message: string;
}

/** A value, or the reason why there is none. */
export type Result<Value, Code extends string = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Refusal<Code> };

/** A result with a value. */
export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

/** A result with a reason in place of a value. */
export function refuse<Code extends string>(code: Code, message: string): Result<never, Code> {
  return { ok: false, error: { code, message } };
}
