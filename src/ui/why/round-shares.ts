/** Rounds to tenths so that the rounded shares still add up to the rounded total (largest remainders). */
export function roundShares(shares: number[], total: number): number[] {
  const parts = shares.map((share) => ({ tenths: Math.round(share * 10), exact: share * 10 }));
  const missing = Math.round(total * 10) - parts.reduce((sum, { tenths }) => sum + tenths, 0);
  const step = Math.sign(missing);
  // A share of exactly nothing stays so, or a sign that does not hold would be listed.
  const nearestFirst = parts
    .filter(({ exact }) => exact !== 0)
    .sort((a, b) => step * (b.exact - b.tenths - (a.exact - a.tenths)));
  for (const part of nearestFirst.slice(0, Math.abs(missing))) part.tenths += step;
  return parts.map(({ tenths }) => tenths / 10);
}
