const MAX_ENTRIES = 2000;

/** Remembers a pure function's answers. A mailbox repeats the same types and charsets endlessly. */
export function memoized<T>(compute: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    if (answers.size >= MAX_ENTRIES) answers.clear();
    // A copy, since a slice would keep its whole message alive.
    const ownKey = ` ${key}`.slice(1);
    const answer = compute(ownKey);
    answers.set(ownKey, answer);
    return answer;
  };
}
