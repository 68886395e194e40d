import { exportBackup, importBackup, reset } from "./actions/backup.ts";
import { createJunkFolder, setAccount, setCost, setPaused } from "./actions/configuring.ts";
import { answerSurge } from "./actions/held-mail.ts";
import { labelDecisions, labelMessages } from "./actions/labelling.ts";
import { addRule, addRulesFor, removeRule, setRuleEnabled } from "./actions/rules.ts";
import { undoBatch, undoMoves } from "./actions/undo.ts";
import type { App } from "./app.ts";
import { startFirstRun } from "./jobs/first-run.ts";
import { judgeMessages, moveScanHits, scanHits } from "./jobs/folder-scan.ts";
import { teachMessages } from "./jobs/teaching.ts";
import { forgetAccount, forgetMessage } from "./learning/forgetting.ts";
import type { Handlers } from "./protocol.ts";
import { log, openDecision, review } from "./reports/decisions.ts";
import { messageReport } from "./reports/message-report.ts";
import { preview } from "./reports/preview.ts";
import { statistics } from "./reports/statistics.ts";
import { accountViews, lessonRows, status } from "./reports/status.ts";
import { makeRounds } from "./rounds.ts";
import { clearNotices } from "./state/notices.ts";

export function handlersFor(app: App): Handlers {
  return {
    status: () => status(app),
    setCost: ({ falsePositiveCost }) => setCost(app, falsePositiveCost),
    setPaused: ({ paused }) => setPaused(app, paused),
    // The question about a surge goes only with its answer, or moving would stay off unseen.
    dismissNotice: ({ id }) => clearNotices(app, (notice) => notice.id === id && notice.kind !== "surge"),
    answerSurge: ({ move }) => answerSurge(app, move),

    accounts: () => accountViews(app),
    setAccount: ({ accountId, changes }) => setAccount(app, accountId, changes),
    createJunkFolder: ({ accountId }) => createJunkFolder(app, accountId),

    explain: ({ messageId }) => messageReport(app, messageId),
    judgeMessages: (given) => judgeMessages(app, given),
    labelMessages: ({ messageIds, label }) => labelMessages(app, messageIds, label),
    labelDecisions: ({ ids, label }) => labelDecisions(app, ids, label),
    teachMessages: (given) => teachMessages(app, given, given.label),

    rules: async () => app.state.current.rules,
    addRule: (draft) => addRule(app, draft),
    addRulesFor: ({ messageIds, ...draft }) => addRulesFor(app, messageIds, draft),
    setRuleEnabled: ({ id, enabled }) => setRuleEnabled(app, id, enabled),
    removeRule: ({ id }) => removeRule(app, id),

    log: () => log(app),
    review: () => review(app),
    reviewOpened: () => app.state.set({ junkReviewedAt: app.host.now() }),
    openDecision: ({ id }) => openDecision(app, id),
    undoMoves: ({ ids }) => undoMoves(app, ids),
    batches: async () => app.state.current.batches.filter(({ count }) => count > 0),
    undoBatch: ({ id }) => undoBatch(app, id),
    preview: ({ falsePositiveCost, comparedWithCost }) => preview(app, falsePositiveCost, comparedWithCost),
    statistics: () => statistics(app),

    lessons: () => lessonRows(app),
    forgetMessage: ({ key }) => app.turns.take(() => forgetMessage(app, key)),
    forgetAccount: ({ accountId }) => app.turns.take(() => forgetAccount(app, accountId)),

    teachFolder: ({ folderId, label }) => app.jobs.start({ kind: "teach", folderId, label }),
    learnFromMailbox: () => startFirstRun(app),
    scanFolder: ({ folderId }) => app.jobs.start({ kind: "scan", folderId }),
    scanHits: ({ jobId }) => scanHits(app, jobId),
    moveScanHits: ({ jobId, ids }) => moveScanHits(app, jobId, ids),
    cancelJob: ({ id }) => app.jobs.cancel(id),
    catchUp: () => makeRounds(app),

    exportBackup: () => exportBackup(app),
    importBackup: ({ file }) => importBackup(app, file),
    reset: () => reset(app),
  };
}
