import { Tokenizer, type TokenRules } from "../../core/mail/tokens.ts";
import { Kernel } from "../../core/model/kernel.ts";
import { loadAssets } from "../assets.ts";

export type WordSplitter = (text: string) => string[];

/** More than the longest text of any of the corpora: the studies read whole messages. */
const MAX_TOKENS = 50_000;

/** The product's tokenizer, under a study's rules. */
export function wordSplitter(rules: Omit<TokenRules, "maxTokens">): WordSplitter {
  const kernel = new Kernel(loadAssets({ withStatic: false }).kernel);
  const tokenizer = new Tokenizer(kernel, { ...rules, maxTokens: MAX_TOKENS });
  return (text) => tokenizer.words(text);
}
