/** Runs `work` soon after each call, at most once in `everyMs`, and never twice at the same time. */
export function throttled(everyMs: number, work: () => Promise<void>): () => void {
  let isBusy = false;
  let isWanted = false;
  async function run(): Promise<void> {
    isBusy = true;
    while (isWanted) {
      await new Promise((resolve) => setTimeout(resolve, everyMs));
      isWanted = false;
      await work().catch(console.error);
    }
    isBusy = false;
  }
  return () => {
    isWanted = true;
    if (!isBusy) run();
  };
}
