import type { RawMail } from "../core/mail/mail.ts";
import { readMail } from "../core/mail/read-mail.ts";

addEventListener("message", async ({ data: [id, raw] }: MessageEvent<[number, RawMail]>) => {
  postMessage([id, await readMail(raw)]);
});
