import { foldPattern, hostOf, type Rule } from "../../core/decision/rules.ts";
import type { Sender } from "../../core/mail/mail.ts";
import { senderOf } from "../learning/senders.ts";
import { obstacleOf } from "../mail/reader.ts";
import { ProblemError, problemOf, type Tally } from "../protocol.ts";
import { afterCorrection } from "../state/second-look.ts";
import { type LabellingUses, labelMessages } from "./labelling.ts";
import type { Uses } from "./parts.ts";
import { notFound, sumTallies } from "./tally.ts";

const MAX_PATTERN_CHARS = 320;
const PATTERN_FORMS: Record<Rule["field"], RegExp> = {
  address: /^(?:[^\s<>]+@[^\s@<>]+|[^\s@<>]*\*[^\s@<>]*)$/,
  domain: /^[^\s@/<>]+$/,
  name: /./,
};

type Draft = Pick<Rule, "action" | "field" | "pattern">;

/** Replaces any rule with the same pattern. */
export async function addRule(
  { state, folders }: Uses<"state" | "folders">,
  { action, field, pattern: typed }: Draft,
): Promise<void> {
  const pattern = field === "domain" ? foldPattern(typed).replace(/^\*?@/, "") : foldPattern(typed);
  // A pattern of wildcards and punctuation alone would match all mail.
  const isValid =
    pattern.length <= MAX_PATTERN_CHARS && PATTERN_FORMS[field].test(pattern) && /[^*?@.\s]/.test(pattern);
  if (!isValid) throw new ProblemError("invalidRule", typed.slice(0, MAX_PATTERN_CHARS));
  if (field === "address" && (await folders.ownAddresses()).includes(pattern)) {
    throw new ProblemError("ownAddress", pattern);
  }
  const others = state.current.rules.filter((rule) => rule.field !== field || rule.pattern !== pattern);
  await state.set({
    rules: [...others, { id: crypto.randomUUID(), action, field, pattern, enabled: true }],
  });
  await state.set(afterCorrection(action === "allow" ? "good" : "junk", pattern));
}

/** A sender's own `*` must not become a wildcard, or one click could block all mail. */
function patternFor(sender: Sender, field: Rule["field"]): string {
  const text = { address: sender.address, domain: hostOf(sender.address), name: sender.name }[field];
  return text.replaceAll("*", "?");
}

export async function addRulesFor(
  parts: LabellingUses & Uses<"state" | "folders">,
  messageIds: number[],
  draft: Omit<Draft, "pattern">,
): Promise<Tally> {
  const ownAddresses = await parts.folders.ownAddresses();
  const messages = await parts.reader.live(messageIds);
  const refusals = [notFound(messageIds.length - messages.length)];
  const ruled: number[] = [];
  for (const attempt of await parts.reader.readAll(messages)) {
    const { message, mail } = attempt;
    const sender = senderOf(attempt);
    try {
      if (!mail && obstacleOf(message) === "unreadable") throw new ProblemError("messageUnreadable");
      if (ownAddresses.includes(sender.address)) throw new ProblemError("ownAddress", sender.address);
      const pattern = patternFor(sender, draft.field);
      if (!pattern) throw new ProblemError("noSender");
      await addRule(parts, { ...draft, pattern });
      ruled.push(message.id);
    } catch (error) {
      refusals.push({ done: 0, failed: 1, problem: problemOf(error) });
    }
  }
  return sumTallies([
    await labelMessages(parts, ruled, draft.action === "allow" ? "good" : "junk"),
    ...refusals,
  ]);
}

export function setRuleEnabled({ state }: Uses<"state">, id: string, enabled: boolean): Promise<void> {
  const { rules } = state.current;
  return state.set({
    rules: rules.map((rule) =>
      rule.id === id ? { ...rule, enabled, contradictedAt: undefined, contradictedBy: undefined } : rule,
    ),
  });
}

export function removeRule({ state }: Uses<"state">, id: string): Promise<void> {
  return state.set({ rules: state.current.rules.filter((rule) => rule.id !== id) });
}
