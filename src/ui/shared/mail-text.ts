// Overrides, embeddings, isolates and paragraph breaks: each can reorder the text after it, even past a <bdi>.
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;
const BREAKS = /[\p{Cc}\u2028\u2029]/gu;

export function withoutReordering(text: string): string {
  return text.replace(REORDERING, "").replace(BREAKS, " ");
}

/** Text from mail, made safe to stand inside one of our sentences. */
export function isolated(text: string): string {
  return text && `\u2068${withoutReordering(text)}\u2069`;
}
