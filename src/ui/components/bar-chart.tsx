import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { type Bars, plotData, plotOptions } from "./bar-chart-options.ts";
import "./bar-chart.css";

/** Stacked bars, whose parts are told apart by their pattern as well as their colour. */
export function BarChart({ label, bars }: { label: string; bars: Bars }): VNode {
  const frame = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    let plot: UPlot | undefined;
    const draw = (): void => {
      plot?.destroy();
      plot = new UPlot(plotOptions(bars, element), plotData(bars), element);
    };
    // An observer also reports the first size, before the next paint.
    const sizes = new ResizeObserver(draw);
    sizes.observe(element);
    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.addEventListener("change", draw);
    return () => {
      sizes.disconnect();
      dark.removeEventListener("change", draw);
      plot?.destroy();
    };
  }, [JSON.stringify(bars)]);

  return (
    <div class="stack tight">
      <div ref={frame} class="chart" role="img" aria-label={label} />
      <ul class="legend plain-list cluster small">
        {bars.series.map(({ name, colour, pattern }) => (
          <li key={name}>
            <span class={`swatch ${pattern}`} style={{ color: `var(--${colour})` }} /> {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
