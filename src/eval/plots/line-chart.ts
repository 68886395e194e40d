import { escapeUTF8 } from "entities";
import { type Axis, canShow, placeAxis } from "./axis.ts";

export interface Series {
  name: string;
  /** A point that an axis cannot show (infinite, or not positive on a log axis) is left out. */
  points: readonly (readonly [x: number, y: number])[];
  /** Marks each point, for curves of few measurements. */
  dots?: boolean;
  /** A thin grey guide, such as a diagonal or a break-even level. */
  guide?: boolean;
}

export interface LineChart {
  title: string;
  x: Axis;
  y: Axis;
  series: readonly Series[];
}

const PLOT = { left: 66, right: 440, top: 36, bottom: 266 };
const PANEL_WIDTH = 464;
const LEGEND = { top: 328, left: 24, rowHeight: 18, columnWidth: 216, columns: 2, sampleWidth: 30 };

/** Okabe and Ito's colours for colour-blind readers, each with a dash pattern of its own. */
const STROKES = [
  'stroke="#1f83c4"',
  'stroke="#d55e00" stroke-dasharray="8 3"',
  'stroke="#009e73" stroke-dasharray="2 3"',
  'stroke="#cc79a7" stroke-dasharray="9 3 2 3"',
  'stroke="#e69f00" stroke-dasharray="4 4"',
  'stroke="#56b4e9" stroke-dasharray="14 4"',
];
const GUIDE_STROKE = 'stroke="#888" stroke-width="1"';

/** The picture paints its own background, so it is readable whichever scheme the page around it has. */
const STYLE = `.paper{fill:#fff} text{fill:#24292f} .grid{stroke:#e2e5e9}
@media (prefers-color-scheme:dark){.paper{fill:#15181d} text{fill:#dfe4ea} .grid{stroke:#343a43}}`;

function label(x: number, y: number, text: string, attributes = 'text-anchor="middle"'): string {
  return `<text x="${x}" y="${y}" ${attributes}>${escapeUTF8(text)}</text>`;
}

function strokeOf(chart: LineChart, series: Series): string {
  if (series.guide) return GUIDE_STROKE;
  const position = chart.series.filter(({ guide }) => !guide).indexOf(series);
  return `${STROKES[position % STROKES.length]} stroke-width="2"`;
}

function legend(chart: LineChart): string[] {
  return chart.series.flatMap((series, index) => {
    const x = LEGEND.left + (index % LEGEND.columns) * LEGEND.columnWidth;
    const y = LEGEND.top + Math.floor(index / LEGEND.columns) * LEGEND.rowHeight;
    return [
      `<path d="M${x} ${y - 4}h${LEGEND.sampleWidth}" ${strokeOf(chart, series)}/>`,
      label(x + LEGEND.sampleWidth + 6, y, series.name, 'text-anchor="start"'),
    ];
  });
}

function panel(chart: LineChart): string {
  const { left, right, top, bottom } = PLOT;
  const shown = (series: Series): Series["points"] =>
    series.points.filter(([x, y]) => canShow(chart.x, x) && canShow(chart.y, y));
  const points = chart.series.flatMap(shown);
  const x = placeAxis(
    chart.x,
    points.map((point) => point[0]),
    [left, right],
  );
  const y = placeAxis(
    chart.y,
    points.map((point) => point[1]),
    [bottom, top],
  );
  const curves = chart.series.map((series) => {
    const pixels = [...new Set(shown(series).map(([a, b]) => `${x.pixelOf(a)},${y.pixelOf(b)}`))];
    const dots = series.dots ? pixels.map((pixel) => `M${pixel}h0.01`).join("") : "";
    return `<g fill="none" ${strokeOf(chart, series)}><polyline points="${pixels.join(" ")}"/>${
      dots && `<path d="${dots}" stroke-width="7" stroke-linecap="round" stroke-dasharray="none"/>`
    }</g>`;
  });
  const box = { x: left - 4, y: top - 4, width: right - left + 8, height: bottom - top + 8 };
  return [
    label(PANEL_WIDTH / 2, 20, chart.title, 'text-anchor="middle" font-weight="bold" font-size="13"'),
    ...x.ticks.map(({ pixel }) => `<path class="grid" d="M${pixel} ${top}V${bottom}"/>`),
    ...y.ticks.map(({ pixel }) => `<path class="grid" d="M${left} ${pixel}H${right}"/>`),
    `<path d="M${left} ${top}V${bottom}H${right}" fill="none" ${GUIDE_STROKE}/>`,
    ...x.ticks.map(({ pixel, text }) => label(pixel, bottom + 17, text)),
    ...y.ticks.map(({ pixel, text }) => label(left - 6, pixel + 4, text, 'text-anchor="end"')),
    label((left + right) / 2, bottom + 37, chart.x.label),
    label(-(top + bottom) / 2, 16, chart.y.label, 'text-anchor="middle" transform="rotate(-90)"'),
    // A nested viewport clips the curves to the plot.
    `<svg x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" viewBox="${Object.values(box).join(" ")}">`,
    ...curves,
    "</svg>",
    ...legend(chart),
  ].join("\n");
}

/** An SVG document with the charts side by side, two to a row. */
export function lineChartsSvg(...charts: LineChart[]): string {
  const columns = Math.min(2, charts.length);
  const legendRows = Math.ceil(Math.max(...charts.map(({ series }) => series.length)) / LEGEND.columns);
  const panelHeight = LEGEND.top + legendRows * LEGEND.rowHeight;
  const width = columns * PANEL_WIDTH;
  const height = Math.ceil(charts.length / columns) * panelHeight;
  const panels = charts.map((chart, index) => {
    const corner = `${(index % columns) * PANEL_WIDTH} ${Math.floor(index / columns) * panelHeight}`;
    return `<g transform="translate(${corner})">\n${panel(chart)}\n</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" role="img">
<title>${escapeUTF8(charts.map(({ title }) => title).join("; "))}</title>
<style>${STYLE}</style>
<rect class="paper" width="${width}" height="${height}" rx="6"/>
${panels.join("\n")}
</svg>
`;
}
