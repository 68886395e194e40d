import type { VNode } from "preact";
import { request } from "../../../thunderbird/messaging.ts";
import { Tabs } from "../../components/tabs.tsx";
import { t } from "../../shared/text.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import type { PageProps } from "../page.ts";
import { AddressList } from "./address-list.tsx";
import { DomainQuestion } from "./domain-question.tsx";
import { Rules } from "./rules.tsx";
import { Unopened } from "./unopened.tsx";
import "./senders.css";

const PARTS = ["rules", "unopened"] as const;

function NotedSenders(): VNode {
  return (
    <>
      <AddressList
        id="known"
        title={t("knownTitle")}
        hint={t("knownHint")}
        senders={useAnswer("knownSenders").value}
        removeLabel={t("forget")}
        remove={(address) => request("forgetKnownSender", { address })}
      />
      <AddressList
        id="distrusted"
        title={t("distrustedTitle")}
        hint={t("distrustedHint")}
        senders={useAnswer("distrusted").value}
        removeLabel={t("trustAgain")}
        remove={(address) => request("trustAgain", { address })}
      />
    </>
  );
}

export function Senders({ here }: PageProps): VNode {
  const part = PARTS.find((name) => name === here.part) ?? "rules";
  return (
    <>
      <Tabs section="senders" parts={PARTS} current={part} title={(name) => t(`part_${name}`)} />
      {part === "unopened" ? (
        <Unopened />
      ) : (
        <>
          <DomainQuestion question={here.question} />
          <Rules />
          <NotedSenders />
        </>
      )}
    </>
  );
}
