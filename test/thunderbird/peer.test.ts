import { test } from "vitest";
import { builtInFilter } from "../../src/eval/peers/built-in-filter.ts";
import { expectLearning } from "../eval/peers/expect-learning.ts";

test("the built-in filter, driven as a peer, learns from a stream", () => expectLearning(builtInFilter));
