import type { DecisionRow, MessageReport } from "../../app/protocol.ts";
import { isolated } from "./mail-text.ts";
import { t } from "./text.ts";

export function reasonText({ reason, verdict, rulePattern, obstacle }: MessageReport["now"]): string {
  if (reason === "model") return t(`model_${verdict}`);
  if (reason === "unjudged" && obstacle) return t(`obstacle_${obstacle}`);
  return t(`reason_${reason}`, isolated(rulePattern ?? ""));
}

export function outcomeText({ outcome, folderName }: DecisionRow): string {
  return t(`outcome_${outcome}`, isolated(folderName));
}
