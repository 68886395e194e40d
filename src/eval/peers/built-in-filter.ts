import type { Label } from "../../core/lesson.ts";
import { createFolder, fillFolder } from "../../tools/driver/folders.ts";
import type { FolderRef } from "../../tools/driver/gecko.ts";
import { LOCAL_ACCOUNT } from "../../tools/driver/profile.ts";
import { findThunderbird } from "../../tools/driver/programs.ts";
import type { Untyped } from "../../tools/driver/script.ts";
import { Thunderbird } from "../../tools/driver/thunderbird.ts";
import type { Peer, PeerVerdict } from "./peer.ts";

/** Classifies the message, or with `teach` trains on it. */
export interface BuiltInStep {
  uri: string;
  teach?: Label;
}

export interface BuiltInResult {
  /** One for each step that classified. The score is a whole percentage. */
  verdicts: PeerVerdict[];
  /** Measured inside Thunderbird. */
  elapsedMs: number;
}

const MESSAGES_PER_CALL = 100;

/** The folder's messages, in the order in which they were added. */
export function messageUris(thunderbird: Thunderbird, folder: FolderRef): Promise<string[]> {
  return thunderbird.chrome(
    ({ folderAt }, ref) =>
      [...folderAt(ref).messages]
        .sort((a: Untyped, b: Untyped) => a.messageKey - b.messageKey)
        .map((header: Untyped): string => header.folder.getUriForMsg(header)),
    folder,
  );
}

/** Takes the steps one after another. It neither marks nor moves mail. */
export function runBuiltInFilter(thunderbird: Thunderbird, steps: BuiltInStep[]): Promise<BuiltInResult> {
  return thunderbird.chrome(async ({ Ci, MailServices, Services, window }, steps) => {
    const { UNCLASSIFIED, GOOD, JUNK } = Ci.nsIJunkMailPlugin;
    // Its own classification would count against it the junk verdicts that it gives until it is first taught.
    const threshold = Services.prefs.getIntPref("mail.adaptivefilters.junk_threshold");
    const verdicts: PeerVerdict[] = [];
    const startMs = window.performance.now();
    for (const { uri, teach } of steps) {
      const verdict = await new Promise<PeerVerdict>((resolve) => {
        const listener = {
          onMessageClassified(classifiedUri: string | null, _classification: number, score: number): void {
            // A call without a URI marks the end of a batch.
            if (classifiedUri) resolve({ score, isJunk: score >= threshold });
          },
        };
        if (teach)
          MailServices.junk.setMessageClassification(
            uri,
            UNCLASSIFIED,
            teach === "junk" ? JUNK : GOOD,
            null,
            listener,
          );
        else MailServices.junk.classifyMessage(uri, null, listener);
      });
      if (!teach) verdicts.push(verdict);
    }
    return { verdicts, elapsedMs: window.performance.now() - startMs };
  }, steps);
}

export const builtInFilter: Peer = {
  name: "Thunderbird",
  isInstalled: () => findThunderbird() !== undefined,
  async replay(messages, onMessage) {
    const thunderbird = await Thunderbird.launch();
    try {
      const folder = await createFolder(thunderbird, { account: LOCAL_ACCOUNT, path: "Stream" });
      await fillFolder(
        thunderbird,
        folder,
        messages.map(({ bytes }) => bytes),
        "read",
      );
      const uris = await messageUris(thunderbird, folder);
      if (uris.length !== messages.length) {
        throw new Error(`Thunderbird stored ${uris.length} of ${messages.length} messages`);
      }
      const verdicts: PeerVerdict[] = [];
      for (let start = 0; start < uris.length; start += MESSAGES_PER_CALL) {
        const steps = uris
          .slice(start, start + MESSAGES_PER_CALL)
          .flatMap((uri, offset) => [{ uri }, { uri, teach: messages[start + offset]?.label }]);
        const batch = await runBuiltInFilter(thunderbird, steps);
        for (const verdict of batch.verdicts) {
          verdicts.push(verdict);
          onMessage();
        }
      }
      return { name: `Thunderbird ${await thunderbird.version()} built-in`, verdicts };
    } finally {
      await thunderbird.close();
    }
  },
};
