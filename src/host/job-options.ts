import { isRecord } from "./input.js";
import { ID } from "./paths.js";

export type JobOptions = Record<string, unknown>;

/** Options that tell every client which job a write belongs to. */
export const jobOptions = (job: string, more: Record<string, unknown> = {}): JobOptions => ({ [ID]: { job, ...more } });

export function readJobOptions(options: unknown): Record<string, unknown> {
  const ours = isRecord(options) && options[ID];
  return isRecord(ours) ? ours : {};
}
