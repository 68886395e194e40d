import { displayedMessageIds } from "../../thunderbird/displayed.ts";
import { mount } from "../shared/mount.tsx";
import { t } from "../shared/text.ts";
import { WhyPanel } from "./why-panel.tsx";
import "./why.css";

void displayedMessageIds().then(([messageId, ...others]) => {
  const isOne = messageId !== undefined && others.length === 0;
  mount(
    <main class="stack">
      <h1 class="unseen">{t("menuWhy")}</h1>
      {isOne ? <WhyPanel messageId={messageId} /> : <p>{t("whySelectOne")}</p>}
    </main>,
  );
});
