import { SingleBar } from "cli-progress";

export interface Progress {
  step(): void;
  finish(): void;
}

/** A bar on standard error, shown only on a terminal. */
export function startProgress(title: string, total: number): Progress {
  const bar = new SingleBar({
    format: `${title} {bar} {value}/{total}`,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(total, 0);
  return { step: () => bar.increment(), finish: () => bar.stop() };
}

/** The items, with a bar that follows the loop over them. */
export function* withProgress<T>(title: string, items: readonly T[]): Generator<T> {
  const progress = startProgress(title, items.length);
  try {
    for (const item of items) {
      yield item;
      progress.step();
    }
  } finally {
    progress.finish();
  }
}
