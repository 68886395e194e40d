import { judgeAll, type ScanUses } from "../jobs/folder-scan.ts";
import { MAX_FROM_FOLDER } from "../jobs/teaching.ts";
import { type FolderPreview, type Label, ProblemError } from "../protocol.ts";

const SAMPLE_SIZE = 40;

export async function folderPreview(parts: ScanUses, folderId: string): Promise<FolderPreview> {
  const layout = await parts.folders.ofFolder(folderId);
  const folder = layout?.folder(folderId);
  if (!layout || !folder) throw new ProblemError("folderNotFound", folderId);
  const messages = (await parts.mailbox.list(folderId)).sort((a, b) => b.date - a.date);
  const judgements = (await judgeAll(parts, messages.slice(0, SAMPLE_SIZE)))
    .map(({ judgement }) => judgement)
    .filter(({ reason }) => reason !== "unjudged" && reason !== "stillLearning");
  const judged = (wanted: Label): number => judgements.filter(({ verdict }) => verdict === wanted).length;
  return {
    name: folder.name,
    role: layout.roleOf(folderId) ?? folder.role,
    count: Math.min(messages.length, MAX_FROM_FOLDER),
    sample: { judged: judgements.length, good: judged("good"), junk: judged("junk") },
  };
}
