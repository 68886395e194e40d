import { displayedMessageIds } from "../../thunderbird/displayed.ts";
import { mount } from "../shared/mount.tsx";
import { t } from "../shared/text.ts";
import { WhyPanel } from "./why-panel.tsx";
import "./why.css";

// The context menu names the message when it is not the one on display.
const namedId = new URLSearchParams(location.search).get("message");

async function start(): Promise<void> {
  const [messageId, ...others] = namedId ? [Number(namedId)] : await displayedMessageIds();
  const isOne = messageId !== undefined && others.length === 0;
  mount(
    <main class="stack">
      <h1 class="unseen">{t("menuWhy")}</h1>
      {isOne ? (
        <WhyPanel messageId={messageId} namesMessage={namedId !== null} />
      ) : (
        <p>{t("whySelectOne")}</p>
      )}
    </main>,
  );
}

void start();
