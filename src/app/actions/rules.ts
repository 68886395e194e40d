import { foldPattern, hostOf, type Rule } from "../../core/decision/rules.ts";
import type { Sender } from "../../core/mail/mail.ts";
import type { App } from "../app.ts";
import { ProblemError, problemOf, type Tally } from "../protocol.ts";
import { liveMessages, readAll } from "../reading.ts";
import { notFound, sumTallies } from "../sorting/returning.ts";
import { ownAddressesOf } from "../sorting/senders.ts";
import { labelMessages } from "./labelling.ts";

const MAX_PATTERN_CHARS = 320;
const PATTERN_FORMS: Record<Rule["field"], RegExp> = {
  address: /^(?:[^\s<>]+@[^\s@<>]+|[^\s@<>]*\*[^\s@<>]*)$/,
  domain: /^[^\s@/<>]+$/,
  name: /./,
};

type Draft = Pick<Rule, "action" | "field" | "pattern">;

/** Replaces any rule with the same pattern. */
export async function addRule(app: App, { action, field, pattern: typed }: Draft): Promise<void> {
  const pattern = field === "domain" ? foldPattern(typed).replace(/^\*?@/, "") : foldPattern(typed);
  // A pattern of wildcards and punctuation alone would match all mail.
  const isValid =
    pattern.length <= MAX_PATTERN_CHARS && PATTERN_FORMS[field].test(pattern) && /[^*?@.\s]/.test(pattern);
  if (!isValid) throw new ProblemError("invalidRule", typed.slice(0, MAX_PATTERN_CHARS));
  if (field === "address" && (await ownAddressesOf(app)).includes(pattern)) {
    throw new ProblemError("ownAddress", pattern);
  }
  const others = app.state.current.rules.filter((rule) => rule.field !== field || rule.pattern !== pattern);
  await app.state.set({
    rules: [...others, { id: crypto.randomUUID(), action, field, pattern, enabled: true }],
  });
}

/** A sender's own `*` must not become a wildcard, or one click could block all mail. */
function patternFor(sender: Sender, field: Rule["field"]): string {
  const text = { address: sender.address, domain: hostOf(sender.address), name: sender.name }[field];
  return text.replaceAll("*", "?");
}

export async function addRulesFor(
  app: App,
  messageIds: number[],
  draft: Omit<Draft, "pattern">,
): Promise<Tally> {
  const ownAddresses = await ownAddressesOf(app);
  const messages = await liveMessages(app, messageIds);
  const refusals = [notFound(messageIds.length - messages.length)];
  const ruled: number[] = [];
  for (const { message, mail } of await readAll(app, messages)) {
    try {
      if (!mail) throw new ProblemError("messageUnreadable");
      if (ownAddresses.includes(mail.from.address)) throw new ProblemError("ownAddress", mail.from.address);
      const pattern = patternFor(mail.from, draft.field);
      if (!pattern) throw new ProblemError("noSender");
      await addRule(app, { ...draft, pattern });
      ruled.push(message.id);
    } catch (error) {
      refusals.push({ done: 0, failed: 1, problem: problemOf(error) });
    }
  }
  return sumTallies([
    await labelMessages(app, ruled, draft.action === "allow" ? "good" : "junk"),
    ...refusals,
  ]);
}

export function setRuleEnabled(app: App, id: string, enabled: boolean): Promise<void> {
  const { rules } = app.state.current;
  return app.state.set({
    rules: rules.map((rule) => (rule.id === id ? { ...rule, enabled, contradictedAt: undefined } : rule)),
  });
}

export function removeRule(app: App, id: string): Promise<void> {
  return app.state.set({ rules: app.state.current.rules.filter((rule) => rule.id !== id) });
}
