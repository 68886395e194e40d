import { displayedMessageIds } from "../../thunderbird/displayed.ts";
import { mount } from "../shared/mount.tsx";
import { t } from "../shared/text.ts";
import { WhyPanel } from "./why-panel.tsx";
import "./why.css";

const [messageId, ...others] = await displayedMessageIds();

mount(
  <main class="stack">
    <h1 class="unseen">{t("menuWhy")}</h1>
    {messageId === undefined || others.length > 0 ? (
      <p>{t("whySelectOne")}</p>
    ) : (
      <WhyPanel messageId={messageId} />
    )}
  </main>,
);
