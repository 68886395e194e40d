import { useEffect, useRef, useState } from "preact/hooks";
import { type Answer, type Problem, problemOf, type Requests, type RequestType } from "../../app/protocol.ts";
import { onChange, request } from "../../thunderbird/messaging.ts";

export interface Loading<T> {
  value?: T;
  problem?: Problem;
  retry(): void;
}

/** One request is under way at a time, so a dragged slider or a burst of mail never piles them up. */
export function useAnswerOnce<T extends RequestType>(
  type: T,
  ...payload: Parameters<Requests[T]>
): Loading<Answer<T>> {
  const [result, setResult] = useState<{ value?: Answer<T>; problem?: Problem }>({});
  const line = useRef({ payload, asking: false, stale: false }).current;
  line.payload = payload;

  async function ask(): Promise<void> {
    line.stale = true;
    if (line.asking) return;
    line.asking = true;
    while (line.stale) {
      line.stale = false;
      try {
        setResult({ value: await request(type, ...line.payload) });
      } catch (error) {
        setResult({ problem: problemOf(error) });
      }
    }
    line.asking = false;
  }

  useEffect(() => {
    void ask();
  }, [JSON.stringify(payload)]);

  return { ...result, retry: ask };
}

/** The background's answer, asked again whenever it may have changed. */
export function useAnswer<T extends RequestType>(
  type: T,
  ...payload: Parameters<Requests[T]>
): Loading<Answer<T>> {
  const loading = useAnswerOnce(type, ...payload);
  useEffect(() => onChange(loading.retry), []);
  return loading;
}
