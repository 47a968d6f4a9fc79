/** Keeps the page's address on an open level, whose id changes when it is first saved or another tab takes its draft. */
export class Address {
  /** Every address that it has had. The browser's history still holds them. */
  readonly #known = new Set<string>();
  #href = "";

  constructor(id: string) {
    if (!location.hash.startsWith("#/edit/")) this.#known.add(location.hash);
    this.#rename(id);
  }

  get href(): string {
    return this.#href;
  }

  hasHad(id: string): boolean {
    return this.#known.has(hrefOf(id));
  }

  /** Leaves the page's address alone if the designer has gone elsewhere meanwhile. */
  follow(id: string): void {
    this.#rename(id);
    const old = [...this.#known].find((href) => `${location.hash}/`.startsWith(`${href}/`));
    if (old !== undefined && old !== this.#href)
      history.replaceState(null, "", this.#href + location.hash.slice(old.length));
    // From now on the address of a new level means another one.
    if (old?.startsWith("#/edit/") === false) this.#known.delete(old);
  }

  #rename(id: string): void {
    this.#href = hrefOf(id);
    this.#known.add(this.#href);
  }
}

function hrefOf(id: string): string {
  return `#/edit/${encodeURIComponent(id)}`;
}
