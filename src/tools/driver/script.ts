// biome-ignore lint/suspicious/noExplicitAny: Gecko publishes no types for its internals.
export type Untyped = any;

export const SCRIPT_TIMEOUT_MS = 30 * 60_000;

/**
 * The body of a function that calls `script` elsewhere and gives its result as JSON text. The script
 * travels as source, so it sees its arguments but none of the variables or imports around it.
 */
export function callSource(script: string, leadingArgument: string, args: unknown[]): string {
  // tsx wraps named functions in calls to __name.
  return `const __name = (named) => named;
    return (async () => JSON.stringify({ value: await (${script})(${leadingArgument} ...${JSON.stringify(args)}) }))()
      .catch((error) => JSON.stringify({ thrown: String(error?.message ?? error) }));`;
}

export function resultOf<T>(json: string | null): T {
  if (json === null) throw new Error("The script was cut short: a dialog opened, or its page went away.");
  const { value, thrown }: { value: T; thrown?: string } = JSON.parse(json);
  if (thrown !== undefined) throw new Error(thrown);
  return value;
}
