import { test } from "vitest";
import { bogofilter } from "../../../src/eval/peers/bogofilter.ts";
import { expectLearning } from "./expect-learning.ts";

test.runIf(bogofilter.isInstalled())("bogofilter learns from a stream", () => expectLearning(bogofilter));
