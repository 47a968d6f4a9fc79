// A server that believes a player's time only after replaying the run. It takes a replay file as the body of a POST.
// node examples/verify-server.js levels/platformer/level01.txt [port]
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { checkReplay } from "@tilecade/checker";

// Verifying blocks this thread, so take far less than a replay may have. A busy server would use a worker.
const MOST_BYTES = 256 * 1024;
const level = readFileSync(process.argv[2] ?? "levels/platformer/level01.txt");

/** @param {AsyncIterable<Buffer>} body */
async function judge(body) {
  const chunks = [];
  let size = 0;
  for await (const chunk of body) if ((size += chunk.length) <= MOST_BYTES) chunks.push(chunk);
  if (size > MOST_BYTES) return { status: 413, error: "The replay is too large." };
  const { ending } = await checkReplay(level, Buffer.concat(chunks));
  if (!ending.ok) return { status: 422, error: ending.error.message };
  return { status: 200, won: ending.value.outcome === "won", seconds: ending.value.seconds };
}

const server = createServer((request, response) => {
  judge(request).then(
    ({ status, ...answer }) =>
      response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(answer)),
    () => response.destroy(),
  );
});
server.listen(Number(process.argv[3] ?? 4700), "127.0.0.1", () => {
  const address = server.address();
  if (typeof address === "object") console.log(`Post a replay to http://127.0.0.1:${address?.port}/`);
});
