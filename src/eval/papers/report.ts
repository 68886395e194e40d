import { markdownTable } from "markdown-table";

export interface Report {
  /** Blocks of Markdown. */
  blocks: string[];
  /** Plots and data, by file name. */
  files: Record<string, string>;
}

export function titledTable(title: string, head: string[], rows: string[][]): string {
  return `### ${title}\n\n${markdownTable([head, ...rows])}`;
}

export function fileStem(corpusName: string): string {
  return `studies-${corpusName.toLowerCase()}`;
}
