const many = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join("");
const sheet = (rules: string) => `<style>${rules}</style>`;

/** Markup that costs a parser or a selector engine far more than its size, made on demand. */
export const HOSTILE_HTML = {
  deepNesting: () => "<div>".repeat(200_000),
  strayEndTags: () => "<span>".repeat(10_000) + "</x>".repeat(200_000),
  nestedTables: () => "<table><td>".repeat(100_000),
  manyAttributes: () => `<p ${many(250_000, (index) => `a${index} `)}>`,
  attributesBetweenBrackets: () =>
    `<p ${many(18_000, (index) => `a${index}="><" ${many(9, (more) => `b${index}-${more} `)}`)}>`,
  attributesOfBody: () => many(4000, (index) => `<body ${many(50, (more) => `a${index}-${more} `)}>`),
  unclosedTags: () => `${"<a x".repeat(19_000)}="${"y".repeat(1_500_000)}`,
  reopenedFormatting: () => `<p>${many(9000, (index) => `<b id=${index}>`)}${"<p>x".repeat(9000)}`,
  reopenedFewFormatting: () => `<p>${many(14, (index) => `<b id=${index}>`)}${"<p>x".repeat(19_000)}`,
  reopenedLongLink: () =>
    `<p><a title="<" href="https://a.example/${"x".repeat(1_500_000)}">${"<p>x".repeat(19_000)}`,
  misnestedFormatting: () => `<b>${"<div>".repeat(9000)}${"</b>x".repeat(9000)}`,
  manyRules: () => sheet(many(9000, (index) => `.a${index} *{display:none}`)) + "<p><i>x</i>".repeat(6000),
  manyMatches: () => sheet("*{color:red}".repeat(20_000)) + "<p>x".repeat(15_000),
  descendantSelectors: () =>
    sheet(many(45, (index) => `.a${index} ${"div ".repeat(30)}p{display:none}`)) +
    "<div>".repeat(500) +
    "<p>x".repeat(19_000),
  siblingSelectors: () =>
    sheet("a ~ p ~ p ~ p ~ p{display:none} :has(:has(:has(a))){display:none}") + "<p>x".repeat(15_000),
  hugeSheet: () => sheet("a{".repeat(900_000)),
  nestedSheet: () => `<svg>${sheet("a{".repeat(100_000))}</svg>${sheet(`a{b:${"calc(".repeat(20_000)}`)}`,
  nestedValues: () => {
    const [sum, group] = ["calc(".repeat(50_000), "(".repeat(200_000)];
    return `<p style="top:${sum}"><style media="${group}"></style><img sizes="${sum}"><svg width="${sum}"></svg>`;
  },
  nestedSelectors: () => sheet(`${":is(".repeat(58)}a${")".repeat(58)}{display:none}`),
  manyVariables: () => `<p style="--a:${"x".repeat(60)}">${"var(--a)".repeat(60_000)}`,
  brokenSheet: () => sheet(`${"@a('\"[".repeat(20_000)}{color:red}${"([".repeat(50_000)}{color:red}`),
  longStyles: () =>
    many(450, (index) => `<p style="${many(250, (more) => `top:${index * 250 + more}px;`)}">x`),
  longNumbers: () =>
    many(
      450,
      (index) => `<p style="font:${"1".repeat(1900)}${index};transform:${"a".repeat(1900)}${index}">x`,
    ),
  wrappedLinks: () =>
    many(900, (index) => `<a href="https://a${index}.example/${"?u=https://b.example/".repeat(95)}">x</a>`),
  overrides: () => "\u202e\u202dab".repeat(200_000),
  accents: () => `a${"\u0301\u0323".repeat(450_000)}`,
};
