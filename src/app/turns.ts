/** How many messages one turn handles, so that a click never waits long behind bulk work. */
export const MESSAGES_PER_TURN = 50;
/** A lesson takes twice as long as a verdict. */
export const LESSONS_PER_TURN = 25;

/** Runs pieces of work one at a time, in the order given. A piece must not wait for a later one. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<T>(work: () => Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => {});
    return result;
  }
}
