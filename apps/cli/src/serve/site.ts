import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";

export interface Resource {
  readonly type: string;
  readonly body: string | Uint8Array;
}

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

/** Every built file by its address. Requests are looked up here, and so never become a path on disk. */
export function loadSite(folder: string, address = "/"): Map<string, Resource> {
  const site = new Map<string, Resource>();
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) {
      for (const [key, resource] of loadSite(path, `${address}${entry.name}/`)) site.set(key, resource);
      continue;
    }
    const resource = { type: TYPES[extname(path)] ?? "application/octet-stream", body: readFileSync(path) };
    site.set(address + entry.name, resource);
    if (entry.name === "index.html") site.set(address, resource);
  }
  return site;
}
