/** Rounds to tenths so that the rounded shares still add up to the rounded total (largest remainders). */
export function roundShares(shares: number[], total: number): number[] {
  const parts = shares.map((share) => ({ tenths: Math.round(share * 10), exact: share * 10 }));
  const missing = Math.round(total * 10) - parts.reduce((sum, { tenths }) => sum + tenths, 0);
  const step = Math.sign(missing);
  const nearestFirst = parts.toSorted((a, b) => step * (b.exact - b.tenths - (a.exact - a.tenths)));
  for (const part of nearestFirst.slice(0, Math.abs(missing))) part.tenths += step;
  return parts.map(({ tenths }) => tenths / 10);
}
