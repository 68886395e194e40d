import axe from "axe-core";
import type { Screen } from "./screen.ts";

/** What axe-core finds serious or critical, as `rule: element`. */
export async function seriousFindings({ page }: Screen): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`() => { ${axe.source} }`);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run(document, { resultTypes: ["violations"], preload: false });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}
