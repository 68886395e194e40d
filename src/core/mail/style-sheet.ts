/** Rules inside @media hold for some screens only, and newsletters use them to swap layouts. */
const AT_RULE_START = "@media";
const HIDING =
  /display\s{0,8}:\s{0,8}none|visibility\s{0,8}:\s{0,8}hidden|font-size\s{0,8}:\s{0,8}0(?![.\d])/gi;
const SIMPLE_SELECTOR = /^[a-z]*([.#][\w-]+)$/i;
const MAX_RULES = 100;
const MAX_RULE_CHARS = 1000;

/** The declarations that hide a class (".name") or an id ("#name") on every screen. */
export function hidingRules(css: string): [selector: string, declaration: string][] {
  const rules = new Map<string, string>();
  const unconditional = withoutMediaRules(css);
  let seen = 0;
  for (const { index, 0: declaration } of unconditional.matchAll(HIDING)) {
    if (++seen > MAX_RULES) break;
    const before = unconditional.slice(Math.max(0, index - MAX_RULE_CHARS), index);
    const selectors = before.slice(before.lastIndexOf("}") + 1, Math.max(0, before.lastIndexOf("{")));
    for (const selector of selectors.replace(/<!--|\/\*[^*]*\*\//g, "").split(",")) {
      const name = SIMPLE_SELECTOR.exec(selector.trim())?.[1];
      if (name) rules.set(name, declaration);
    }
  }
  return [...rules];
}

function withoutMediaRules(css: string): string {
  const [first = "", ...rest] = css.split(AT_RULE_START, MAX_RULES);
  const afterBlocks = rest.map((piece) => {
    const end = /\}\s*\}/.exec(piece);
    return end ? piece.slice(end.index + end[0].length) : "";
  });
  return first + afterBlocks.join("");
}
