import type { App } from "./app.ts";
import { groupBy } from "./lists.ts";
import type { Message } from "./ports/mailbox.ts";
import { readAll } from "./reading.ts";
import type { DecisionRecord } from "./state/decision-record.ts";

/** Each search goes through the whole folder, so past this many, one wider search is cheaper. */
const MAX_SINGLE_SEARCHES = 5;

type Sought = Pick<DecisionRecord, "key" | "headerKey" | "headerMessageId" | "date">;

export interface Located<T = DecisionRecord> {
  record: T;
  message: Message;
}

async function candidatesFor(app: App, folderId: string, sought: readonly Sought[]): Promise<Message[]> {
  const ids = [...new Set(sought.map(({ headerMessageId }) => headerMessageId))];
  if (ids.length > MAX_SINGLE_SEARCHES) {
    return app.mailbox.list(folderId, { fromDate: Math.min(...sought.map(({ date }) => date)) });
  }
  const lists = await Promise.all(
    ids.map((headerMessageId) => app.mailbox.list(folderId, { headerMessageId })),
  );
  return lists.flat();
}

/** Finds recorded messages in one folder. Where headers do not tell them apart, the content does. */
export async function locateIn<T extends Sought>(
  app: App,
  folderId: string,
  records: readonly T[],
): Promise<Located<T>[]> {
  const accounts = await app.mailbox.accounts();
  if (!accounts.some(({ folders }) => folders.some(({ id }) => id === folderId))) return [];
  const candidates = groupBy(await candidatesFor(app, folderId, records), ({ headerKey }) => headerKey);
  const found: Located<T>[] = [];
  for (const [headerKey, namesakes] of groupBy(records, (record) => record.headerKey)) {
    const messages = candidates.get(headerKey) ?? [];
    const isAmbiguous = messages.length > 1 || namesakes.length > 1;
    const attempts = isAmbiguous ? await readAll(app, messages) : [];
    for (const record of namesakes) {
      const matches =
        isAmbiguous && record.key
          ? attempts.filter(({ key }) => key === record.key).map(({ message }) => message)
          : messages;
      found.push(...matches.map((message) => ({ record, message })));
    }
  }
  return found;
}

/** Finds recorded messages where they were last seen. */
export async function locate(app: App, records: readonly DecisionRecord[]): Promise<Located[]> {
  const found: Located[][] = [];
  for (const [folderId, group] of groupBy(records, (record) => record.folderId)) {
    if (folderId) found.push(await locateIn(app, folderId, group));
  }
  return found.flat();
}
