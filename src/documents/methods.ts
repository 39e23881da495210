/** Makes each of these API functions a method, whose document is its first argument: see docs/api.md. */
export function addMethods(
  prototype: unknown,
  api: Record<string, (document: never, ...rest: never[]) => unknown>,
): void {
  for (const [name, run] of Object.entries(api)) {
    const value = function (this: never, ...rest: never[]): unknown {
      return run(this, ...rest);
    };
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}
