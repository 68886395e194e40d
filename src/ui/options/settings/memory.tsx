import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../../components/card.tsx";
import { t } from "../../shared/text.ts";
import { Lessons } from "./lessons.tsx";

export function Memory(): VNode {
  // The journal is large, so it is fetched only when asked for.
  const [isOpen, setOpen] = useState(false);
  return (
    <Card id="memory" title={t("memoryTitle")} hint={t("memoryHint")}>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("memoryShow")}</summary>
        {isOpen && <Lessons />}
      </details>
    </Card>
  );
}
