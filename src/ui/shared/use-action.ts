import { useState } from "preact/hooks";
import { problemOf, type Tally } from "../../app/protocol.ts";
import { problemText, t } from "./text.ts";

export interface Action {
  busy: boolean;
  report?: { text: string; failed: boolean };
  /** Resolves to whether all of it worked. `doneText` is then shown, and otherwise the cause. */
  run(work: () => Promise<unknown>, doneText?: string): Promise<boolean>;
}

export function failureIn(answer: unknown): string | undefined {
  const { done = 0, failed, problem } = (answer ?? {}) as Partial<Tally>;
  if (!failed) return undefined;
  const cause = problemText(problem ?? { code: "unexpected", detail: "" });
  return done + failed > 1 ? `${t("partlyDone", done, failed)} ${cause}` : cause;
}

export function useAction(): Action {
  const [running, setRunning] = useState(0);
  const [report, setReport] = useState<Action["report"]>(undefined);

  async function run(work: () => Promise<unknown>, doneText = ""): Promise<boolean> {
    setRunning((count) => count + 1);
    setReport(undefined);
    const failure = await work().then(failureIn, (error) => problemText(problemOf(error)));
    if (failure || doneText) setReport({ text: failure ?? doneText, failed: failure !== undefined });
    setRunning((count) => count - 1);
    return failure === undefined;
  }

  return { busy: running > 0, report, run };
}
