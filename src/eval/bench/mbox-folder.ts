import { appendFileSync } from "node:fs";
import type { RawMail } from "../../core/mail/mail.ts";
import { createFolder } from "../driver/folders.ts";
import type { FolderRef } from "../driver/gecko.ts";
import { LOCAL_ACCOUNT } from "../driver/profile.ts";
import type { Thunderbird } from "../driver/thunderbird.ts";

/** Unread, so that the add-on's first run learns nothing from it. */
const SEPARATOR = "From - Thu Jan  1 00:00:00 2026\nX-Mozilla-Status: 0000\n";

/** Makes a local folder by writing its mbox file, which is far faster than adding messages one by one. */
export async function mboxFolder(
  thunderbird: Thunderbird,
  name: string,
  messages: Iterable<{ raw: RawMail }>,
): Promise<FolderRef> {
  const use = name === "Inbox" ? name : undefined;
  const folder = await createFolder(thunderbird, { account: LOCAL_ACCOUNT, path: name }, use);
  const file = await thunderbird.chrome(({ folderAt }, ref): string => folderAt(ref).filePath.path, folder);
  let written = 0;
  for (const { raw } of messages) {
    appendFileSync(file, `${SEPARATOR}${raw.replace(/^>*From /gm, ">$&")}\n\n`, "latin1");
    written++;
  }
  const stored = await thunderbird.chrome(async ({ folderAt, Ci }, ref): Promise<number> => {
    const target = folderAt(ref).QueryInterface(Ci.nsIMsgLocalMailFolder);
    target.ForceDBClosed();
    target.summaryFile.remove(false);
    await new Promise((resolve) =>
      target.parseFolder(null, { OnStartRunningUrl: (): void => {}, OnStopRunningUrl: resolve }),
    );
    return target.getTotalMessages(false);
  }, folder);
  if (stored !== written) throw new Error(`Thunderbird found ${stored} of ${written} messages in ${name}`);
  return folder;
}
