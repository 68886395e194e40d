import type { Classifier, Source } from "./experiment.ts";

type Figures = [goodRecall: number, junkRecall: number, accuracy: number, biasedJunkRecall: number];

/** Medlock's (2006) figures on the GenSpam test set. */
export const PUBLISHED_ON_GENSPAM: Record<Source, Record<Classifier, Figures>> = {
  Adaptation: {
    MNB: [0.9682, 0.9335, 0.9504, 0.409],
    SVM: [0.9854, 0.9724, 0.9787, 0.9147],
    BLR: [0.9642, 0.9737, 0.9691, 0.9097],
    "ILM unigram": [0.9775, 0.9373, 0.9568, 0.8269],
    "ILM bigram": [0.9682, 0.9649, 0.9665, 0.8934],
  },
  Training: {
    MNB: [0.9589, 0.9322, 0.9452, 0.1556],
    SVM: [0.9005, 0.9837, 0.9433, 0.7064],
    BLR: [0.8926, 0.9862, 0.9407, 0.8105],
    "ILM unigram": [0.9496, 0.9674, 0.9587, 0.734],
    "ILM bigram": [0.9735, 0.9636, 0.9684, 0.8331],
  },
  Both: {
    MNB: [0.9629, 0.9297, 0.9458, 0.4103],
    SVM: [0.931, 0.9887, 0.9607, 0.8808],
    BLR: [0.9244, 0.9887, 0.9574, 0.9021],
    "ILM unigram": [0.9907, 0.9674, 0.9787, 0.9573],
    "ILM bigram": [0.9854, 0.9737, 0.9794, 0.9674],
  },
};
