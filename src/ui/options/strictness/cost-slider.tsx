import type { VNode } from "preact";
import { formatPercent } from "../../shared/format.ts";
import { t } from "../../shared/text.ts";
import { COSTS, positionOf, STOPS } from "./scale.ts";
import "./cost-slider.css";

interface Props {
  cost: number;
  onDrag(cost: number): void;
  onChoose(cost: number): void;
}

const sureness = (cost: number): string => formatPercent(cost / (1 + cost));

export function CostSlider({ cost, onDrag, onChoose }: Props): VNode {
  const stop = STOPS.find((candidate) => candidate.cost === cost);
  const costAt = (slider: HTMLInputElement): number => COSTS[slider.valueAsNumber] ?? cost;

  function jumpToStop(event: KeyboardEvent): void {
    if (event.key !== "PageUp" && event.key !== "PageDown") return;
    event.preventDefault();
    const next =
      event.key === "PageUp"
        ? STOPS.find((candidate) => candidate.cost > cost)
        : STOPS.findLast((candidate) => candidate.cost < cost);
    if (next) onChoose(next.cost);
  }

  return (
    <>
      <div class="slider">
        <input
          type="range"
          min={0}
          max={COSTS.length - 1}
          value={positionOf(cost)}
          aria-label={t("sliderTitle")}
          aria-valuetext={stop ? `${t(`stop_${stop.name}`)}, ${sureness(cost)}` : sureness(cost)}
          aria-describedby="slider-meaning"
          onInput={(event) => onDrag(costAt(event.currentTarget))}
          onChange={(event) => onChoose(costAt(event.currentTarget))}
          onKeyDown={jumpToStop}
        />
        {STOPS.map((candidate) => (
          <button
            key={candidate.name}
            type="button"
            aria-pressed={candidate === stop}
            onClick={() => onChoose(candidate.cost)}
          >
            {t(`stop_${candidate.name}`)}{" "}
            <span class="muted small">{t("sliderSure", sureness(candidate.cost))}</span>
          </button>
        ))}
      </div>
      <p id="slider-meaning">{t("sliderMeaning", sureness(cost))}</p>
    </>
  );
}
