import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, resolve } from "node:path";
import { causeOf, codeOf, UsageError } from "../exit.ts";
import { readFolder } from "./folder.ts";
import { loadSite, type Resource } from "./site.ts";

const HOST = "127.0.0.1";
const FIRST_PORT = 4600;
const PORTS_TO_TRY = 20;

interface ServeOptions {
  readonly site: string;
  readonly folder: string | undefined;
  readonly port: number | undefined;
}

/** Serves the arcade, and a folder's levels at /folder.json, to this machine alone. Gives its address. */
export async function serve({ site, folder, port }: ServeOptions): Promise<string> {
  const resources = loadSite(site);
  const server = createServer((request, response) => {
    const [status, { type, body }] = answer(request, resources, folder);
    response.writeHead(status, {
      "Content-Type": type,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      "Cross-Origin-Resource-Policy": "same-origin",
      ...(status === 301 && { Location: "builder/" }),
      ...(status === 405 && { Allow: "GET, HEAD" }),
    });
    response.end(body);
  });
  await listen(server, port);
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

function answer(
  { method, url = "/", headers }: IncomingMessage,
  resources: ReadonlyMap<string, Resource>,
  folder: string | undefined,
): [number, Resource] {
  const text = (body: string): Resource => ({ type: "text/plain; charset=utf-8", body });
  // A web page elsewhere could point a name of its own at this address, and so read the folder.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "")) return [403, text("Use 127.0.0.1 or localhost.")];
  if (method !== "GET" && method !== "HEAD") return [405, text("Only GET and HEAD are served.")];

  const path = url.replace(/\?.*/s, "");
  if (folder !== undefined && path === "/folder.json") {
    try {
      return [200, { type: "application/json", body: folderJson(folder) }];
    } catch (error) {
      return [500, text(causeOf(error))];
    }
  }
  if (path === "/builder") return [301, text("The builder is at /builder/.")];
  const resource = resources.get(path);
  if (!resource) return [404, text("Not found.")];
  return [200, resource];
}

/** Read anew for each request, so that an author can edit a level and reload. */
function folderJson(folder: string): string {
  const base64Of = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
  const files = readFolder(folder).files.map((file) =>
    "content" in file
      ? { name: file.name, base64: base64Of(file.content), proofBase64: file.proof && base64Of(file.proof) }
      : file,
  );
  return JSON.stringify({ name: basename(resolve(folder)), files });
}

async function listen(server: Server, wanted: number | undefined): Promise<void> {
  for (let port = wanted ?? FIRST_PORT; ; port++) {
    try {
      await once(server.listen(port, HOST), "listening");
      return;
    } catch (error) {
      if (wanted === undefined && codeOf(error) === "EADDRINUSE" && port < FIRST_PORT + PORTS_TO_TRY) continue;
      throw new UsageError(`Cannot listen on port ${port}: ${causeOf(error)}. Choose another with --port.`);
    }
  }
}
