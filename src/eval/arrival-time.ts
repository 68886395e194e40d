/** Some dates have no zone, and must not depend on this computer's. */
function parseTime(date: string): number {
  const text = date.replace(/\(.*/, "").trim();
  const hasZone = /[+-]\d{4}$|\b(?:[ECMP][SD]T|GMT|UTC?)$/.test(text);
  return Date.parse(hasZone ? text : `${text} +0000`);
}

/** By the last server that received the message, else by its Date header. */
export function arrivalTime(raw: string): number {
  const headers = raw.slice(0, raw.search(/\r?\n\r?\n/)).replace(/\r?\n[ \t]+/g, " ");
  const dates = [...headers.matchAll(/^Received:.*;(.*)/gim), ...headers.matchAll(/^Date:(.*)/gim)];
  return dates.map(([, date = ""]) => parseTime(date)).find(Number.isFinite) ?? 0;
}
