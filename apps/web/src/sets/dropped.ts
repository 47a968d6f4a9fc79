/** A file with its path within what was opened. */
export interface Picked {
  readonly path: string;
  readonly file: File;
}

export const MOST_FILES = 2000;

/** The files among dropped items, and in the folders among them. It gives up a little past `MOST_FILES`. */
export async function filesUnder(items: readonly (FileSystemEntry | File | null)[]): Promise<Picked[]> {
  const found: Picked[] = [];
  const visit = async (item: FileSystemEntry | File | null): Promise<void> => {
    if (!item || found.length > MOST_FILES) return;
    if (item instanceof File) return void found.push({ path: item.name, file: item });
    if (item.isFile) {
      const file = await new Promise<File>((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));
      return void found.push({ path: item.fullPath.slice(1), file });
    }
    if (/^(\.|node_modules$)/.test(item.name)) return;
    const reader = (item as FileSystemDirectoryEntry).createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      for (const entry of batch) await visit(entry);
    }
  };
  for (const item of items) await visit(item);
  return found;
}
