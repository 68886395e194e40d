const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
const DAY = `(?:\\d{1,2}[ -]+${MONTH}[ -]+\\d{2,4}|${MONTH} +\\d{1,2}(?!\\w)(?:,? \\d{4})?)`;
const MOMENT = new RegExp(
  `(?:(?:mon|tue|wed|thu|fri|sat|sun),? +)?${DAY}|\\d{4}[-/]\\d\\d[-/]\\d\\dt?|\\d{1,2}:\\d\\d:\\d\\d(?: [-+]?\\d{4})?`,
  "gi",
);
/** Six digits are more than any part of a version has. */
const SERIAL = /(?<!\w)(?=[a-z]{0,40}\d)[a-z\d]{10,}|\d{6,}/gi;

/** Drops dates, times and serial numbers, which would teach the model when mail came rather than what it is. */
export function withoutIdentifiers(text: string): string {
  return text.replace(MOMENT, "").replace(SERIAL, "");
}
