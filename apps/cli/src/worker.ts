import { parentPort, workerData } from "node:worker_threads";
import { examine, type FileReport, type RunOptions, type Task } from "./work/examine.ts";

async function examineAll(tasks: readonly Task[]): Promise<void> {
  const reports: (FileReport | null)[] = [];
  for (const task of tasks) reports.push(await examine(task, workerData as RunOptions));
  parentPort?.postMessage(reports);
}

parentPort?.on("message", (tasks: Task[]) => void examineAll(tasks));
