import { letter } from "./letters.ts";

/** One of the household's messages, as the server delivers it. */
export function delivered({ from, subject, body, headers }) {
  const [name, value] = headers.trim().split(/: (.*)/);
  return letter({ [name]: value, From: from, Subject: subject }, body);
}
