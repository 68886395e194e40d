import { addressIn } from "../header-key.ts";
import { senderIn } from "../learning/senders.ts";
import { sentIndex } from "../learning/sent-mail.ts";
import { holdsKeptMail } from "../mail/folders.ts";
import type { Message } from "../ports/mailbox.ts";
import type { UnopenedSender } from "../protocol.ts";
import { DAY_MS } from "../time.ts";
import type { Uses } from "./parts.ts";
import { senderReport, type WarningUses } from "./warnings.ts";

const PERIOD_MS = 90 * DAY_MS;
/** Mail that is all newer than this may only be waiting for a holiday to end. */
const PATIENCE_MS = 14 * DAY_MS;
const MIN_MESSAGES = 3;
const MAX_SENDERS = 30;

/** Trash counts, since such mail is often deleted unread. People whom the user knows are left out. */
export async function unopenedSenders(parts: WarningUses & Uses<"host">): Promise<UnopenedSender[]> {
  const { folders, mailbox, state, host } = parts;
  const bySender = new Map<string, Message[]>();
  for (const layout of await folders.layouts()) {
    for (const { id } of layout.settings.enabled ? layout.account.folders : []) {
      if (!holdsKeptMail(layout.roleOf(id)) && layout.roleOf(id) !== "trash") continue;
      for (const message of await mailbox.list(id, { fromDate: host.now() - PERIOD_MS })) {
        const address = addressIn(message.author);
        if (!message.junk && !bySender.get(address)?.push(message)) bySender.set(address, [message]);
      }
    }
  }
  const people = [
    new Set(await folders.ownAddresses()),
    await mailbox.contactAddresses(),
    sentIndex(state.current.sent).addresses,
  ];
  const unopened = [...bySender]
    .filter(
      ([address, messages]) =>
        !people.some((known) => known.has(address)) && !messages.some(({ read }) => read),
    )
    // Gmail shows one message in several folders.
    .map(([, messages]) => [...new Map(messages.map((message) => [message.headerKey, message])).values()])
    .filter(
      (messages) =>
        messages.length >= MIN_MESSAGES && messages.some(({ date }) => date < host.now() - PATIENCE_MS),
    )
    .sort((one, other) => other.length - one.length);

  const rows: UnopenedSender[] = [];
  for (const messages of unopened.slice(0, MAX_SENDERS)) {
    const { id, author } = messages.reduce((newest, message) =>
      message.date > newest.date ? message : newest,
    );
    const { name, address } = senderIn(author);
    // It may have moved meanwhile.
    const report = await senderReport(parts, id).catch(() => undefined);
    rows.push({
      name,
      address,
      count: messages.length,
      messageId: id,
      unsubscribe: report?.unsubscribe,
    });
  }
  return rows;
}
