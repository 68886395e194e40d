const MAX_ENTRIES = 2000;
const MAX_KEY_CHARS = 500;

/** Remembers a pure function's answers to short keys. A mailbox repeats the same names and styles endlessly. */
export function memoized<T>(compute: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    if (key.length > MAX_KEY_CHARS) return compute(key);
    if (answers.size >= MAX_ENTRIES) answers.clear();
    // A copy, since a slice would keep its whole message alive.
    const ownKey = ` ${key}`.slice(1);
    const answer = compute(ownKey);
    answers.set(ownKey, answer);
    return answer;
  };
}
