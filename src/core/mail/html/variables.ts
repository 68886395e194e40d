const DEFINITION = /(--[\w-]{1,40})\s{0,8}:\s{0,8}([^;}"'<>!]{0,60})/g;
const USE = /var\(\s{0,8}(--[\w-]{1,40})\s{0,8}(?:,([^()"'<>;]{1,60}))?\)/g;
const MAX_CHARS = 500_000;

/** Fills in the CSS variables that have one value in the whole page, or none. The others stay unknown. */
export function withVariablesFilledIn(html: string): string {
  if (html.length > MAX_CHARS || !html.includes("var(")) return html;
  const values = new Map<string, string>();
  for (const [, name = "", value = ""] of html.matchAll(DEFINITION))
    values.set(name, (values.get(name) ?? value) === value ? value : "");
  return html.replace(USE, (use, name: string, fallback?: string) => (values.get(name) ?? fallback) || use);
}
