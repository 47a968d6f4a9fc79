export const EXIT = { ok: 0, problems: 1, usage: 2 } as const;

/** A wrong call, a missing path or no level found. Its message is all that the user sees. */
export class UsageError extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "it does not exist",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is not a folder",
  ELOOP: "its symbolic links form a loop",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EADDRINUSE: "it is in use",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A system error in plain words, to follow a colon. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? (error instanceof Error ? error.message : String(error));
}
