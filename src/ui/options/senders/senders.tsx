import type { VNode } from "preact";
import type { PageProps } from "../page.ts";
import { Distrusted } from "./distrusted.tsx";
import { DomainQuestion } from "./domain-question.tsx";
import { Rules } from "./rules.tsx";
import "./senders.css";

export function Senders({ here }: PageProps): VNode {
  return (
    <>
      <DomainQuestion question={here.question} />
      <Rules />
      <Distrusted />
    </>
  );
}
