import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AccountView, FolderPreview, JobView, Label } from "../../../app/protocol.ts";
import { LABELS } from "../../../core/lesson.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Card } from "../../components/card.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { dropQuestion } from "../../shared/place.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { TeachingJob } from "../teaching-job.tsx";
import { FolderChoice } from "./folder-choice.tsx";
import { TeachQuestion } from "./teach-question.tsx";

interface Props {
  accounts: AccountView[];
  jobs: JobView[];
  /** From a folder's context menu. */
  question: URLSearchParams;
}

interface Asked {
  label: Label;
  folderIds: string[];
  previews: FolderPreview[];
}

export function TeachFolder({ accounts, jobs, question }: Props): VNode {
  const [folderId, setFolderId] = useState("");
  const [asked, setAsked] = useState<Asked | undefined>(undefined);
  const [startedIds, setStartedIds] = useState<string[]>([]);
  const action = useAction();
  const shownJobs = jobs
    .filter(({ kind }) => kind === "teach")
    .filter(
      ({ id, state }, index, all) =>
        state === "running" || startedIds.includes(id) || index === all.length - 1,
    );

  function ask(folderIds: string[], label: Label): void {
    void action.run(async () => {
      const previews = await Promise.all(folderIds.map((id) => request("folderPreview", { folderId: id })));
      setAsked({ label, folderIds, previews });
    });
  }

  function answer(confirmed: boolean): void {
    setAsked(undefined);
    if (!confirmed || !asked) return;
    const start = (id: string): Promise<string> =>
      request("teachFolder", { folderId: id, label: asked.label });
    void action.run(async () => setStartedIds(await Promise.all(asked.folderIds.map(start))));
  }

  useEffect(() => {
    const folderIds = question.getAll("folder");
    const label = LABELS.find((name) => name === question.get("label"));
    if (!folderIds[0] || !label) return;
    dropQuestion();
    setFolderId(folderIds[0]);
    ask(folderIds, label);
  }, [String(question)]);

  return (
    <Card id="teach" title={t("teachTitle")} hint={t("teachHint")}>
      <div class="cluster form-row">
        <FolderChoice accounts={accounts} without={["unsent"]} value={folderId} onChange={setFolderId} />
        {LABELS.map((label) => (
          <button
            key={label}
            type="button"
            aria-haspopup="dialog"
            disabled={!folderId || action.busy}
            onClick={() => ask([folderId], label)}
          >
            {t(`teachAs_${label}`)}…
          </button>
        ))}
      </div>
      {action.busy && <progress aria-label={t("jobListing")} />}
      {asked && <TeachQuestion label={asked.label} previews={asked.previews} onAnswer={answer} />}
      <Feedback action={action} />
      {shownJobs.map((job) => (
        <TeachingJob key={job.id} job={job} />
      ))}
    </Card>
  );
}
