import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../../components/card.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { formatTime } from "../../shared/format.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import { UndoBatchButton } from "../undo-batch-button.tsx";

const BATCHES_PER_STEP = 8;

export function Batches(): VNode {
  const loading = useAnswer("batches");
  const action = useAction();
  const [shownCount, setShownCount] = useState(BATCHES_PER_STEP);
  return (
    <Card id="batches" title={t("part_batches")} hint={t("batchesHint")}>
      <Feedback action={action} />
      <Loaded from={loading}>
        {(batches) => (
          <>
            {batches.length === 0 && <p class="empty">{t("batchesEmpty")}</p>}
            <ul class="plain-list stack divided">
              {batches.slice(0, shownCount).map((batch) => (
                <li key={batch.id} class="cluster spread">
                  <div class="wide">
                    <p>
                      {t(`batch_${batch.kind}`)}
                      {batch.label && ` · ${t(`verdict_${batch.label}`)}`}
                    </p>
                    <p class="muted small">
                      {formatTime(batch.at)} · {t("messageCount", batch.count)}
                    </p>
                  </div>
                  <UndoBatchButton batch={batch} action={action} />
                </li>
              ))}
            </ul>
            {batches.length > shownCount && (
              <button type="button" class="link" onClick={() => setShownCount(shownCount + BATCHES_PER_STEP)}>
                {t("showOlder")}
              </button>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
