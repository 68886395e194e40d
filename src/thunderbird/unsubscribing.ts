import { addressIn } from "../app/header-key.ts";
import type { Message } from "../app/ports/mailbox.ts";
import type { Draft } from "../core/unsubscribe.ts";
import { api } from "./api.ts";

/** A list knows its reader by address, so the draft is from the one to which the message came. */
export async function openDraft(
  { to, subject, body }: Draft,
  { accountId, recipients }: Message,
): Promise<void> {
  const identities = (await api.accounts.get(accountId, false))?.identities ?? [];
  const isRecipient = ({ email = "" }): boolean =>
    recipients.some((recipient) => addressIn(recipient) === email.toLowerCase());
  const identityId = (identities.find(isRecipient) ?? identities[0])?.id;
  await api.compose.beginNew({ to: [to], subject, plainTextBody: body, isPlainText: true, identityId });
}
