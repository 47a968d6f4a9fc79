import { convertLevel, type ConvertOptions as LevelOptions } from "@tilecade/checker";
import { readLevel } from "../read.ts";
import { deliver } from "./product.ts";

export interface ConvertOptions extends LevelOptions {
  readonly out?: string;
}

export async function convert(path: string, { out, ...options }: ConvertOptions): Promise<number> {
  const content = await readLevel(path);
  return deliver({ path, content, ...convertLevel(content, options) }, out, [path]);
}
