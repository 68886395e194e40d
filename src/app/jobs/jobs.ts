import type { App } from "../app.ts";
import { ProblemError, problemOf } from "../protocol.ts";
import { despiteStorageFailure } from "../state/storage-failure.ts";
import type { Job } from "../state/values.ts";
import { Turns } from "../turns.ts";
import { runFirstRun } from "./first-run.ts";
import { type Hit, runFolderScan } from "./folder-scan.ts";
import { rebuild, runTeachFolder } from "./teaching.ts";

const ENDED_JOBS_KEPT = 5;
const REPORT_EVERY_MS = 300;
const MAX_ATTEMPTS = 6;

class Cancelled extends Error {}

export interface Progress {
  id: string;
  /** Throws once the job is cancelled, which ends it. */
  report(counts: Partial<Pick<Job, "done" | "total" | "skipped">>): Promise<void>;
}

/** Long work, one job at a time. A job that was running when the page stopped begins again, skipping what is done. */
export class Jobs {
  /** The results of folder scans. Message ids die with Thunderbird, so these are not stored. */
  readonly hits = new Map<string, Hit[]>();
  private readonly queue = new Turns();
  private activeId: string | undefined;
  private active: Promise<void> | undefined;

  constructor(private readonly getApp: () => App) {}

  private get all(): readonly Job[] {
    return this.getApp().state.current.jobs;
  }

  /** While this holds, the model is half taught and must not sort. */
  isTeaching(): boolean {
    const teaches = this.all.some(({ state, task }) => state === "running" && task.kind !== "scan");
    return teaches || !this.getApp().learner.isWhole;
  }

  async resume(): Promise<void> {
    for (const job of this.all) if (job.state === "running") this.enqueue(job);
    await this.rebuildIfBroken();
  }

  async start(task: Job["task"]): Promise<string> {
    const same = JSON.stringify(task);
    const waiting = this.all.find(
      (job) => job.state === "running" && job.id !== this.activeId && JSON.stringify(job.task) === same,
    );
    if (waiting) return waiting.id;
    const job: Job = { id: crypto.randomUUID(), task, state: "running", done: 0, total: 0, skipped: 0 };
    const stale = this.all.filter(({ state }) => state !== "running").slice(0, -ENDED_JOBS_KEPT);
    // A rebuild under way would only have to be done again.
    if (task.kind === "rebuild")
      stale.push(...this.all.filter((other) => other.state === "running" && other.task.kind === "rebuild"));
    for (const { id } of stale) this.hits.delete(id);
    const saved = this.getApp().state.set({
      jobs: [...this.all.filter((other) => !stale.includes(other)), job],
    });
    this.enqueue(job);
    await saved;
    return job.id;
  }

  async cancel(id: string): Promise<void> {
    const job = this.all.find((candidate) => candidate.id === id);
    if (!job) throw new ProblemError("jobNotFound");
    if (job.state !== "running") return;
    await this.update(id, { state: "cancelled" });
    if (job.task.kind === "firstRun") await this.getApp().state.set({ firstRun: "declined" });
  }

  /** Resolves when the jobs that match have stopped. Never call it in a turn: a job may be waiting for one. */
  async stop(matches: (job: Job) => boolean): Promise<void> {
    const running = this.all.filter((job) => job.state === "running" && matches(job));
    const active = running.some(({ id }) => id === this.activeId) ? this.active : undefined;
    for (const { id } of running) await this.update(id, { state: "cancelled" });
    await active;
  }

  /** A model that knows less than the journal sorts nothing, so it is never left that way. */
  async rebuildIfBroken(): Promise<void> {
    const isOnItsWay = this.all.some(({ state, task }) => state === "running" && task.kind === "rebuild");
    if (!this.getApp().learner.isWhole && !isOnItsWay) await this.start({ kind: "rebuild" });
  }

  private enqueue(job: Job): void {
    const work = this.queue.take(() => {
      this.activeId = job.id;
      this.active = this.run(job);
      return this.active;
    });
    this.getApp().host.stayAwake(work).catch(console.error);
  }

  private isRunning(id: string): boolean {
    return this.all.some((job) => job.id === id && job.state === "running");
  }

  private update(id: string, changes: Partial<Job>): Promise<void> {
    return this.getApp().state.set({
      jobs: this.all.map((job) => (job.id === id ? { ...job, ...changes } : job)),
    });
  }

  private async run({ id, task }: Job): Promise<void> {
    const app = this.getApp();
    const counts = {};
    let reportedAt = 0;
    const progress: Progress = {
      id,
      report: async (latest) => {
        if (!this.isRunning(id)) throw new Cancelled();
        Object.assign(counts, latest);
        if (app.host.now() - reportedAt < REPORT_EVERY_MS) return;
        reportedAt = app.host.now();
        await this.update(id, counts);
      },
    };
    try {
      await despiteStorageFailure(app, MAX_ATTEMPTS, () => this.perform(task, progress));
      await this.update(id, { ...counts, state: "done" });
    } catch (error) {
      if (!(error instanceof Cancelled))
        return await this.update(id, { state: "failed", problem: problemOf(error) });
      // What it taught stays, and may be all of one class.
      if (app.state.current.batches.some((batch) => batch.id === id))
        await app.state.set({ rebuildDueAt: app.host.now() });
    } finally {
      this.activeId = undefined;
    }
    // New mail has been waiting.
    app.host.wakeAt(app.host.now());
  }

  private async perform(task: Job["task"], progress: Progress): Promise<void> {
    const app = this.getApp();
    await progress.report({});
    if (task.kind === "firstRun") await runFirstRun(app, task.accountIds, progress);
    else if (task.kind === "teach") await runTeachFolder(app, task.folderId, task.label, progress);
    else if (task.kind === "scan")
      this.hits.set(progress.id, await runFolderScan(app, task.folderId, progress));
    else await rebuild(app, (done, total) => progress.report({ done, total }));
  }
}
