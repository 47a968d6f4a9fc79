/** What `tilecade play` says of the folder that it was given. */
export interface FolderListing {
  readonly name: string;
  readonly files: readonly ({ readonly name: string } & (
    { readonly base64: string; readonly proofBase64?: string } | { readonly problem: string }
  ))[];
}

let listing: Promise<FolderListing | undefined> | undefined;

/** The command serves to this machine alone, so no other host is asked. */
export function servedFolder(): Promise<FolderListing | undefined> {
  return (listing ??=
    ["127.0.0.1", "localhost"].includes(location.hostname) && navigator.onLine ? ask() : Promise.resolve(undefined));
}

async function ask(): Promise<FolderListing | undefined> {
  const response = await fetch("folder.json").catch(() => undefined);
  if (response?.status === 500) throw new Error(await response.text());
  return ((await response?.json().catch(() => null)) as FolderListing | null | undefined) ?? undefined;
}
