import type { VNode } from "preact";
import { formatCount } from "../../shared/format.ts";

interface Props {
  headings: string[];
  rows: [name: string, counts: number[]][];
}

export function CountTable({ headings, rows }: Props): VNode {
  return (
    <table class="counts">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, counts]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {counts.map((count, column) => (
              <td key={headings[column + 1]}>{formatCount(count)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
