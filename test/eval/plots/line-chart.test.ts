import { expect, test } from "vitest";
import { placeAxis } from "../../../src/eval/plots/axis.ts";
import { lineChartsSvg } from "../../../src/eval/plots/line-chart.ts";

test("a log axis gives each decade the same room", () => {
  const axis = placeAxis({ label: "", log: true }, [2, 700], [0, 300]);
  expect([1, 10, 100, 1000].map(axis.pixelOf)).toEqual([0, 100, 200, 300]);
  expect(axis.ticks.at(-1)).toEqual({ pixel: 300, text: "1,000" });
});

test("points that an axis cannot show are left out, and names stay text", () => {
  const points = [
    [0, 1],
    [1, 1],
    [10, Infinity],
    [100, 2],
  ] as const;
  const svg = lineChartsSvg({
    title: "R&D",
    x: { label: "x", log: true },
    y: { label: "y" },
    series: [{ name: "<script>", points }],
  });
  expect(/<polyline points="(.*?)"/.exec(svg)?.[1]?.split(" ")).toHaveLength(2);
  expect(svg).toContain("&lt;script&gt;");
  expect(svg).toContain("R&amp;D");
  expect(svg).not.toMatch(/NaN|Infinity/);
});
