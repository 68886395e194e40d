/** Returns the value at `point` and writes the gradient there into `gradient`. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

interface Correction {
  step: Float64Array;
  gradientChange: Float64Array;
  curvature: number;
}

const KEPT_CORRECTIONS = 5;
const SUFFICIENT_DECREASE = 1e-4;
const SMALLEST_STEP = 1e-12;

export function inner(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

export function addTo(target: Float64Array, addend: Float64Array, scale: number): Float64Array {
  for (let at = 0; at < target.length; at++) target[at] = (target[at] ?? 0) + scale * (addend[at] ?? 0);
  return target;
}

/** The estimated inverse Hessian times the gradient, by Nocedal's two-loop recursion. */
function ascent(gradient: Float64Array, newestFirst: Correction[]): Float64Array {
  const direction = gradient.slice();
  const shares = newestFirst.map(({ step, gradientChange, curvature }) => {
    const share = inner(step, direction) / curvature;
    addTo(direction, gradientChange, -share);
    return share;
  });
  const [newest] = newestFirst;
  const scale = newest
    ? newest.curvature / inner(newest.gradientChange, newest.gradientChange)
    : 1 / Math.sqrt(inner(gradient, gradient));
  addTo(direction, direction, scale - 1);
  for (const { step, gradientChange, curvature } of newestFirst.toReversed()) {
    addTo(direction, step, (shares.pop() ?? 0) - inner(gradientChange, direction) / curvature);
  }
  return direction;
}

/** Minimises a smooth convex function by limited-memory BFGS, until the gradient is shorter than `tolerance`. */
export function minimise(
  objective: Objective,
  start: Float64Array,
  maxIterations: number,
  tolerance: number,
): Float64Array {
  let point: Float64Array = start.slice();
  let gradient = new Float64Array(start.length);
  let value = objective(point, gradient);
  let corrections: Correction[] = [];
  for (
    let iteration = 0;
    iteration < maxIterations && inner(gradient, gradient) > tolerance ** 2;
    iteration++
  ) {
    const direction = ascent(gradient, corrections);
    const promised = SUFFICIENT_DECREASE * inner(gradient, direction);
    const nextGradient = new Float64Array(start.length);
    let length = 2;
    let next: Float64Array;
    let nextValue: number;
    do {
      length /= 2;
      if (length < SMALLEST_STEP) return point;
      next = addTo(point.slice(), direction, -length);
      nextValue = objective(next, nextGradient);
    } while (!(nextValue <= value - length * promised));
    // Both differences are taken old minus new, in place: the recursion only needs their signs to agree.
    const step = addTo(point, next, -1);
    const gradientChange = addTo(gradient, nextGradient, -1);
    const curvature = inner(step, gradientChange);
    if (curvature > 0)
      corrections = [{ step, gradientChange, curvature }, ...corrections].slice(0, KEPT_CORRECTIONS);
    [point, gradient, value] = [next, nextGradient, nextValue];
  }
  return point;
}
