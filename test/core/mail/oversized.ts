const START = "From: a@example.org\nSubject: Large\n";

/** Messages far past the limits, made on demand. */
export const OVERSIZED = {
  hugeBody: () => `${START}\n${"words and more words, on and on, for fifty bytes.\n".repeat(1_000_000)}`,
  millionHeaders: () => `${START}${"X-Filler: value\n".repeat(1_000_000)}\nHello\n`,
  nestedParts: () => {
    const opening = (_: unknown, level: number) =>
      `Content-Type: multipart/mixed; boundary=b${level}\n\n--b${level}\n`;
    return `${START}${Array.from({ length: 20_000 }, opening).join("")}\nHello\n`;
  },
};
