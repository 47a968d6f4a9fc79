// A reload must not hand a tab to whoever was chosen in another since.

const KEY = "tilecade-profile";

export function profileOfTab(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepProfileOfTab(id: string): void {
  try {
    sessionStorage.setItem(KEY, id);
  } catch {
    // Then a reload starts with the profile that was chosen last.
  }
}
