const DATE =
  /(?:(?:mon|tue|wed|thu|fri|sat|sun),? +)?(?:\d\d?[ -]+(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[ -]+\d{2,4}|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) +\d\d?\b(?:,? \d{4})?)|\d{4}[-/]\d\d[-/]\d\dt?|\d\d?:\d\d:\d\d(?: [-+]?\d{4})?/gi;
/** A long word with a digit in it, or a number too long to be a version. */
const IDENTIFIER = /\b(?=[a-z]{0,40}\d)[a-z\d]{10,}|\d{6,}/gi;

/** Drops dates, times and serial numbers, which would teach the model when mail came rather than what it is. */
export function withoutIdentifiers(text: string): string {
  return /\d/.test(text) ? text.replace(DATE, "").replace(IDENTIFIER, "") : text;
}
