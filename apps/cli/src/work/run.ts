import { availableParallelism } from "node:os";
import { ProgressLine } from "../report/progress.ts";
import { examine, type FileReport, type RunOptions, type Task } from "./examine.ts";

/** Workers take about a tenth of a second to start and warm up, and each needs memory of its own. */
const WORTH_WORKERS_MS = 1000;
const LEAST_SAMPLE_MS = 200;
const MOST_JOBS = { reading: 3, searching: 8 };

/**
 * Gives each task with its report, in order, or with null if the file is no level. Unless `jobs` is given, work starts
 * on this thread, and moves to workers once enough of it is seen to be left.
 */
export async function* runTasks(
  tasks: readonly Task[],
  options: RunOptions,
  jobs: number | undefined,
): AsyncGenerator<readonly [Task, FileReport | null]> {
  const searches = options.solve === true || tasks[0]?.work === "rate";
  const workers = jobs ?? Math.min(availableParallelism(), MOST_JOBS[searches ? "searching" : "reading"]);
  const line = new ProgressLine(tasks.length);
  const start = performance.now();
  let done = 0;
  const paysToSpread = (): boolean => {
    const [elapsed, left] = [performance.now() - start, tasks.length - done];
    const isLong = done > 0 && elapsed > LEAST_SAMPLE_MS && (elapsed / done) * left > WORTH_WORKERS_MS;
    return workers > 1 && left > 1 && (jobs !== undefined || isLong);
  };

  for (let task = tasks[done]; task && !paysToSpread(); task = tasks[++done]) {
    const { path } = task.file;
    line.show(done, path);
    yield [task, await examine(task, { ...options, onProgress: (progress) => line.show(done, path, progress) })];
  }
  if (done < tasks.length) {
    const { inWorkers } = await import("./pool.ts");
    const timer = setInterval(() => line.show(done, tasks[done]?.file.path ?? ""), 100).unref();
    for await (const report of inWorkers(tasks.slice(done), options, workers)) yield [tasks[done++] as Task, report];
    clearInterval(timer);
  }
  line.end();
}
