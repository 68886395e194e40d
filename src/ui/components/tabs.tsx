import type { ComponentChildren, VNode } from "preact";
import type { Section } from "../../thunderbird/pages.ts";
import { t } from "../shared/text.ts";
import "./tabs.css";

interface Props<Part> {
  section: Section;
  parts: readonly Part[];
  current: Part;
  title(part: Part): ComponentChildren;
}

/** Links to the parts of a section. */
export function Tabs<Part extends string>({ section, parts, current, title }: Props<Part>): VNode {
  return (
    <nav class="tabs" aria-label={t(`section_${section}`)}>
      {parts.map((part) => (
        <a key={part} href={`#${section}/${part}`} aria-current={part === current ? "true" : undefined}>
          {title(part)}
        </a>
      ))}
    </nav>
  );
}
