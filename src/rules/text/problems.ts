// What both readers share: their limit, and how they report.

export const MOST_BYTES = 100_000;
export const MOST_ERRORS = 20;
const MOST_QUOTED = 80;

export interface Problem<Code extends string = string> {
  code: Code;
  /** Counts from 1. A problem of the whole text is on line 1. */
  line: number;
  data?: Record<string, string | number>;
}

export type Report<Code extends string> = (code: Code, line: number, data?: Problem["data"]) => void;

export interface Reports<Code extends string> {
  fail: Report<Code>;
  warn: Report<Code>;
}

export type Result<Value, Code extends string> =
  ({ ok: true; warnings: Problem<Code>[] } & Value) | { ok: false; errors: Problem<Code>[] };

export function isTooLarge(text: string): boolean {
  if (text.length > MOST_BYTES) return true;
  // Each match is one more byte in UTF-8; a surrogate is half of four.
  const more = (wide: RegExp): number => text.match(wide)?.length ?? 0;
  return text.length + more(/[\x80-\uffff]/g) + more(/[\u0800-\ud7ff\ue000-\uffff]/g) > MOST_BYTES;
}

const shorten = (value: string | number): string | number =>
  typeof value === "string" && value.length > MOST_QUOTED ? `${value.slice(0, MOST_QUOTED)}…` : value;

/** Runs a reader on text within the limit. Any error that it reports withholds its value. */
export function reporting<Value extends object, Code extends string>(
  text: string,
  read: (reports: Reports<Code>, failed: () => boolean) => Value | undefined,
): Result<Value, Code | "tooLarge"> {
  if (typeof text !== "string") throw new TypeError(`text must be a string, not ${typeof text}`);
  if (isTooLarge(text))
    return { ok: false, errors: [{ code: "tooLarge", line: 1, data: { most: MOST_BYTES / 1000 } }] };
  const errors: Problem<Code>[] = [];
  const warnings: Problem<Code>[] = [];
  const reportTo =
    (problems: Problem<Code>[]): Report<Code> =>
    (code, line, data) =>
      problems.push({
        code,
        line,
        ...(data && { data: Object.fromEntries(Object.entries(data).map(([key, value]) => [key, shorten(value)])) }),
      });
  const byLine = (problems: Problem<Code>[]): Problem<Code>[] => problems.toSorted((a, b) => a.line - b.line);
  const value = read({ fail: reportTo(errors), warn: reportTo(warnings) }, () => errors.length > 0);
  return value && errors.length === 0
    ? { ok: true, ...value, warnings: byLine(warnings) }
    : { ok: false, errors: byLine(errors).slice(0, MOST_ERRORS) };
}
