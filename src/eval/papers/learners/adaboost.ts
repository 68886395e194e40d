import { addScaled, dot, type Example, rankAmong, type Scorer, type TrainingSet } from "./examples.ts";

const ROUNDS = 100;
/** Scaling magnifies the rounding errors of the running sums. Past this factor they are added up afresh. */
const MAX_MAGNIFICATION = 1e6;

/** One class's share of the boosting distribution. */
interface Mass {
  total: number;
  /** The part on messages that have each feature. */
  byFeature: Float64Array;
  magnification: number;
}

interface Item {
  example: Example;
  mass: Mass;
  weight: number;
}

function addMass({ example, mass }: Item, amount: number): void {
  addScaled(mass.byFeature, example, amount);
  mass.total += amount;
}

function reweigh(item: Item, weight: number): void {
  addMass(item, weight - item.weight);
  item.weight = weight;
}

function split({ total, byFeature }: Mass, feature: number): [present: number, absent: number] {
  const present = Math.max(byFeature[feature] ?? 0, 0);
  return [present, Math.max(total - present, 0)];
}

/** The feature whose stump shrinks the distribution's normaliser most. */
function bestFeature(good: Mass, junk: Mass): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let feature = 0; feature < good.byFeature.length; feature++) {
    const inGood = good.byFeature[feature] ?? 0;
    const inJunk = junk.byFeature[feature] ?? 0;
    // Rounding can leave an empty side just under zero.
    const normaliser =
      Math.sqrt(Math.abs(inGood * inJunk)) +
      Math.sqrt(Math.abs((good.total - inGood) * (junk.total - inJunk)));
    if (normaliser < least) [best, least] = [feature, normaliser];
  }
  return best;
}

/**
 * Real AdaBoost.MH on one-feature stumps (Schapire and Singer, 1999), which for two classes is real AdaBoost.
 * A round scales a whole class by the stump's "absent" vote, so only messages with the feature are revisited.
 */
export function trainAdaBoost({ examples, featureCount }: TrainingSet, rounds = ROUNDS): Scorer {
  const smoothing = 1 / examples.length;
  const vote = (junkMass: number, goodMass: number): number =>
    Math.log((junkMass + smoothing) / (goodMass + smoothing)) / 2;
  const good: Mass = { total: 0, byFeature: new Float64Array(featureCount), magnification: 1 };
  const junk: Mass = { total: 0, byFeature: new Float64Array(featureCount), magnification: 1 };
  const items = examples.map((example) => ({ example, mass: example.isJunk ? junk : good, weight: 0 }));
  const scaleClass = (mass: Mass, factor: number): void => {
    mass.total *= factor;
    for (let feature = 0; feature < featureCount; feature++) {
      mass.byFeature[feature] = (mass.byFeature[feature] ?? 0) * factor;
    }
    for (const item of items) if (item.mass === mass) item.weight *= factor;
    mass.magnification = Math.max(1, mass.magnification * factor);
    if (mass.magnification < MAX_MAGNIFICATION) return;
    Object.assign(mass, { total: 0, byFeature: new Float64Array(featureCount), magnification: 1 });
    for (const item of items) if (item.mass === mass) addMass(item, item.weight);
  };
  for (const item of items) reweigh(item, 1 / items.length);

  const weights = new Float64Array(featureCount);
  let bias = 0;
  for (let round = 0; round < rounds; round++) {
    const feature = bestFeature(good, junk);
    const [goodWith, goodWithout] = split(good, feature);
    const [junkWith, junkWithout] = split(junk, feature);
    const absentVote = vote(junkWithout, goodWithout);
    const presentGain = vote(junkWith, goodWith) - absentVote;
    bias += absentVote;
    weights[feature] = (weights[feature] ?? 0) + presentGain;
    for (const item of items) {
      if (item.example.indices[rankAmong(item.example, feature)] !== feature) continue;
      reweigh(item, item.weight * Math.exp(item.example.isJunk ? -presentGain : presentGain));
    }
    const lean = Math.exp(absentVote);
    const normaliser = good.total * lean + junk.total / lean;
    scaleClass(good, lean / normaliser);
    scaleClass(junk, 1 / lean / normaliser);
  }
  return (vector) => dot(vector, weights) + bias;
}
