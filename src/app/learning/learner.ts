import { Filter, type FilterAssets } from "../../core/filter.ts";
import { type Lesson, supersedes } from "../../core/lesson.ts";
import { SnapshotError } from "../../core/model/snapshot.ts";
import { train } from "../../core/training.ts";
import type { Changes, Snapshot, Store } from "../ports/store.ts";
import type { Reading } from "../reading.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import { captionOf } from "../state/record-book.ts";
import type { Turns } from "../turns.ts";
import { KnownHeaders } from "./known-headers.ts";

/** Lessons after the snapshot are replayed at each wake-up: more of them means fewer large writes. */
const MAX_LESSONS_AFTER_SNAPSHOT = 24;

export interface Example {
  reading: Reading;
  lesson: Lesson;
}

/** Keeps the live model, the journal and the snapshot in step. */
export class Learner {
  /** False while the model waits to be rebuilt, and knows less than the journal. */
  isWhole = true;
  private live: Filter | undefined;
  private headers = KnownHeaders.none();
  private position = 0;
  private snapshotPosition = 0;
  private removals = 0;

  constructor(
    private readonly store: Store,
    private readonly assets: FilterAssets,
  ) {}

  get filter(): Filter {
    this.live ??= Filter.create(this.assets);
    return this.live;
  }

  async load(): Promise<void> {
    const snapshot = await this.store.snapshot();
    const restored = snapshot && this.restore(snapshot);
    const snapshotPosition = restored ? snapshot.position : 0;
    const later = await this.store.lessonsAfter(snapshotPosition);
    const filter = restored ?? Filter.create(this.assets);
    const isWhole = restored !== undefined || (!snapshot && later.length <= MAX_LESSONS_AFTER_SNAPSHOT);
    if (isWhole) await this.replay(filter, later, (entry) => (restored ? entry.inSnapshot : undefined));
    this.removals++;
    this.live = filter;
    this.headers = (restored ? KnownHeaders.restore(snapshot.knownHeaders) : KnownHeaders.none()).add(later);
    this.isWhole = isWhole;
    this.snapshotPosition = snapshotPosition;
    this.position = later.at(-1)?.position ?? snapshotPosition;
  }

  async lessonsByHeader(headerKeys: readonly number[]): Promise<JournalEntry[]> {
    const possible = headerKeys.filter((headerKey) => this.headers.mayHave(headerKey));
    return possible.length > 0 ? await this.store.lessonsByHeader(possible) : [];
  }

  /** Learns each example that outranks what is known of its message, and stores it with the other changes. */
  async learn(
    examples: readonly Example[],
    at: number,
    batchId?: string,
    also?: Changes,
  ): Promise<JournalEntry[]> {
    const known = await this.lessonsByHeader(examples.map(({ reading }) => reading.message.headerKey));
    const entries = new Map(known.map((entry) => [entry.key, entry]));
    const lessons: JournalEntry[] = [];
    const mails: NonNullable<Changes["mails"]> = [];
    for (const { reading, lesson } of examples) {
      const { key, mail, message } = reading;
      const old = entries.get(key);
      if (!supersedes(lesson, old?.lesson)) continue;
      // Counts are subtracted exactly only from the very text that they came from.
      const learnedMail = old && (await this.store.mail(key));
      if (old && this.isWhole) this.filter.unlearn(learnedMail ?? mail, old.lesson);
      const before = this.filter.learn(learnedMail ?? mail, lesson);
      const entry: JournalEntry = {
        ...{ key, headerKey: message.headerKey, accountId: message.accountId, ...captionOf(message) },
        ...{ lesson, at, batchId, position: ++this.position, before: old?.before ?? before },
        replaced: old && { lesson: old.lesson, position: old.position, at: old.at, batchId: old.batchId },
        inSnapshot: old && (old.position <= this.snapshotPosition ? old.lesson : old.inSnapshot),
      };
      entries.set(key, entry);
      lessons.push(entry);
      if (!learnedMail) mails.push({ key, mail });
    }
    this.headers.add(lessons);
    if (lessons.length > 0 || also) await this.write({ ...also, lessons, mails });
    return lessons;
  }

  /** Unlearns entries. With `restore`, each goes back to the lesson that it replaced, if there was one. */
  async remove(entries: readonly JournalEntry[], restore: boolean, also?: Changes): Promise<void> {
    const lessons: JournalEntry[] = [];
    const removedLessons: string[] = [];
    for (const entry of entries) {
      const earlier = restore ? entry.replaced : undefined;
      if (earlier) lessons.push({ ...entry, ...earlier, replaced: undefined });
      else removedLessons.push(entry.key);
      const mail = this.isWhole ? await this.store.mail(entry.key) : undefined;
      if (mail) this.filter.unlearn(mail, entry.lesson);
      if (mail && earlier) this.filter.learn(mail, earlier.lesson);
    }
    this.removals++;
    // The mail goes with the entry, so no later replay could take it out of the old snapshot.
    await this.write({ ...also, lessons, removedLessons, snapshot: this.isWhole ? this.snapshot() : null });
  }

  async saveSnapshotIfStale(): Promise<void> {
    const isStale = this.position - this.snapshotPosition > MAX_LESSONS_AFTER_SNAPSHOT;
    if (isStale && this.isWhole) await this.write({ snapshot: this.snapshot() });
  }

  /** Trains a new model on the journal while the old one serves, then takes a turn to swap them. */
  async rebuild(turns: Turns, onStep: (done: number, total: number) => Promise<void>): Promise<void> {
    for (let isDone = false; !isDone; ) {
      const { removals, position, entries } = await turns.take(async () => ({
        removals: this.removals,
        position: this.position,
        entries: await this.store.lessonsAfter(0),
      }));
      const filter = Filter.create(this.assets);
      await train(filter, entries, ({ key }) => this.store.mail(key), onStep);
      isDone = await turns.take(async () => {
        if (removals !== this.removals) return false;
        const trained = new Map(entries.map(({ key, lesson }) => [key, lesson]));
        const later = await this.store.lessonsAfter(position);
        await this.replay(filter, later, ({ key }) => trained.get(key));
        this.live = filter;
        this.headers = KnownHeaders.none().add(entries).add(later);
        this.isWhole = true;
        await this.write({ snapshot: this.snapshot() });
        return true;
      });
    }
  }

  private restore({ bytes }: Snapshot): Filter | undefined {
    try {
      return Filter.restore(this.assets, bytes);
    } catch (error) {
      if (error instanceof SnapshotError) return undefined;
      throw error;
    }
  }

  private async replay(
    filter: Filter,
    entries: readonly JournalEntry[],
    heldLesson: (entry: JournalEntry) => Lesson | undefined,
  ): Promise<void> {
    for (const entry of entries) {
      const mail = await this.store.mail(entry.key);
      if (!mail) continue;
      const held = heldLesson(entry);
      if (held) filter.unlearn(mail, held);
      filter.learn(mail, entry.lesson);
    }
  }

  private snapshot(): Snapshot {
    return { position: this.position, bytes: this.filter.snapshot(), knownHeaders: this.headers.bits };
  }

  /** The model is ahead of the journal until this succeeds, so a failure goes back to what is stored. */
  private async write(changes: Changes): Promise<void> {
    try {
      await this.store.write(changes);
    } catch (error) {
      await this.load();
      throw error;
    }
    if (changes.snapshot) this.snapshotPosition = changes.snapshot.position;
  }
}
