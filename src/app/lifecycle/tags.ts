import { TAGS, type Tag } from "../protocol.ts";
import { awaitsReview, type MessageRecord } from "../stored/record.ts";

/** The tags that a message should carry where tags are on. */
export function tagsOf(record: MessageRecord): Tag[] {
  const { state, judgement, wasRescued } = record;
  const applies = {
    unsure: awaitsReview(record),
    suspicious: judgement?.isSuspicious && (state.name === "left" || state.name === "rescued"),
    rescued: wasRescued,
  };
  return TAGS.filter((tag) => applies[tag]);
}
