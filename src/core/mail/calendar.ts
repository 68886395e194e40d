/** A line of RFC 5545 that an invitation shows or links to. A quoted parameter may hold a colon. */
const PROPERTY =
  /^(summary|description|location|comment|url|attach|conference|x-alt-desc)(?:;(?:"[^"\n]{0,500}"|[^:"\n]){0,500})?:(.*)/gim;

/** For bytes, since a line may be folded inside a character. */
export function unfoldCalendar(bytes: string): string {
  return bytes.replace(/\r?\n[ \t]/g, "");
}

/** What an unfolded calendar says to its reader, and the description that it may have in HTML. */
export function readCalendar(calendar: string): { text: string; html: string } {
  const found = { text: "", html: "" };
  for (const [, name = "", escaped = ""] of calendar.matchAll(PROPERTY)) {
    const value = escaped.replace(/\\(.)/g, (_, letter: string) => (/n/i.test(letter) ? "\n" : letter));
    if (/^x-alt/i.test(name)) found.html += value;
    else if (!/^attach/i.test(name) || /^https?:/i.test(value)) found.text += `${value}\n`;
  }
  // What only claims to be a calendar is read as the text that it is.
  return /^begin:v/im.test(calendar) ? found : { text: calendar, html: "" };
}
