import type { VNode } from "preact";
import type { Tally } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { type TextKey, t } from "../shared/text.ts";
import type { Action } from "../shared/use-action.ts";

export function MessageCommands({ messageId, action }: { messageId: number; action: Action }): VNode {
  const messageIds = [messageId];
  const sender = { messageIds, field: "address" } as const;
  const commands: [label: TextKey, done: TextKey, work: () => Promise<Tally>][] = [
    ["menuJunk", "marked_junk", () => request("labelMessages", { messageIds, label: "junk" })],
    ["menuNotJunk", "marked_good", () => request("labelMessages", { messageIds, label: "good" })],
    ["ruleAction_allow", "senderAllowed", () => request("addRulesFor", { ...sender, action: "allow" })],
    ["ruleAction_block", "senderBlocked", () => request("addRulesFor", { ...sender, action: "block" })],
  ];
  return (
    <div class="commands cluster">
      {commands.map(([label, done, work]) => (
        <button key={label} type="button" onClick={() => action.run(work, t(done))}>
          {t(label)}
        </button>
      ))}
    </div>
  );
}
