import type { VNode } from "preact";
import { withoutReordering } from "../shared/mail-text.ts";

/** Text that a stranger wrote. The title shows what an ellipsis cuts off. */
export function MailText({ text }: { text: string }): VNode {
  const shown = withoutReordering(text);
  return <bdi title={shown}>{shown}</bdi>;
}
