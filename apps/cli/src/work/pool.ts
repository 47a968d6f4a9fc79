import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { diagnosticOf } from "@tilecade/checker";
import { causeOf } from "../exit.ts";
import { failure, type FileReport, type RunOptions, type Task } from "./examine.ts";

/** The build puts it beside every chunk. */
const WORKER = new URL("./worker.js", import.meta.url);
/** A batch should take about this long: far longer than a message, and too short to leave other workers idle. */
const BATCH_MS = 20;
const LARGEST_BATCH = 64;
/** How many reports may wait for a slow file before them. */
const MOST_AHEAD = 5000;

/** Does tasks in worker threads, and gives their reports in order. */
export async function* inWorkers(
  tasks: readonly Task[],
  options: RunOptions,
  jobs: number,
): AsyncGenerator<FileReport | null> {
  const reports = new Map<number, FileReport | null>();
  const changes = new EventTarget();
  const changed = (): Promise<unknown> =>
    new Promise((resolve) => changes.addEventListener("change", resolve, { once: true }));
  const lanes = Array.from({ length: Math.min(jobs, tasks.length) }, () => new Lane(options));
  let [taken, given] = [0, 0];

  const keepBusy = async (lane: Lane): Promise<void> => {
    for (let size = 1; taken < tasks.length;) {
      if (taken - given > MOST_AHEAD) {
        await new Promise((resolve) => setTimeout(resolve, BATCH_MS));
        continue;
      }
      const [first, start] = [taken, performance.now()];
      taken += Math.min(size, Math.ceil((tasks.length - taken) / (2 * lanes.length)));
      (await lane.examine(tasks.slice(first, taken))).forEach((report, index) => reports.set(first + index, report));
      changes.dispatchEvent(new Event("change"));
      size = performance.now() - start < BATCH_MS ? Math.min(2 * size, LARGEST_BATCH) : Math.ceil(size / 2);
    }
  };
  for (const lane of lanes) void keepBusy(lane);
  try {
    for (; given < tasks.length; given++) {
      while (!reports.has(given)) await changed();
      yield reports.get(given) ?? null;
      reports.delete(given);
    }
  } finally {
    taken = tasks.length;
    for (const lane of lanes) lane.close();
  }
}

/** One worker, which is replaced if it dies. */
class Lane {
  readonly #options: RunOptions;
  #worker: Worker | undefined;

  constructor(options: RunOptions) {
    this.#options = options;
  }

  async examine(tasks: readonly Task[]): Promise<(FileReport | null)[]> {
    try {
      this.#worker ??= new Worker(WORKER, { workerData: this.#options });
      this.#worker.postMessage(tasks);
      const [reports] = (await once(this.#worker, "message")) as [(FileReport | null)[]];
      return reports;
    } catch (error) {
      this.close();
      const [only] = tasks;
      if (only && tasks.length === 1)
        return [failure(only.file.path, diagnosticOf("internal/error", `The check failed: ${causeOf(error)}.`))];
      // One at a time, to find the file that is to blame.
      const reports: (FileReport | null)[] = [];
      for (const task of tasks) reports.push(...(await this.examine([task])));
      return reports;
    }
  }

  close(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}
