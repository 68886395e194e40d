/** Our own writes, noted before they are made, so that their events are not taken for the user's. */
export class Echoes {
  private readonly deadlines = new Map<string, number>();

  /** A write that changes nothing has no echo, so an expectation lapses before it can swallow a real click. */
  constructor(private readonly lapseMs: number) {}

  async expecting<T>(keys: string[], write: () => Promise<T>): Promise<T> {
    for (const key of keys) this.deadlines.set(key, Number.POSITIVE_INFINITY);
    try {
      return await write();
    } finally {
      const deadline = Date.now() + this.lapseMs;
      for (const key of keys) if (this.deadlines.has(key)) this.deadlines.set(key, deadline);
    }
  }

  /** Whether this event is an echo. Each write explains one event. */
  take(key: string): boolean {
    const deadline = this.deadlines.get(key) ?? 0;
    this.deadlines.delete(key);
    return Date.now() <= deadline;
  }
}

export function flagEcho(messageId: number, junk: boolean): string {
  return `${messageId} ${junk}`;
}
