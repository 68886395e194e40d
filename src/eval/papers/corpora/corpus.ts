import type { FieldName } from "../../../core/mail/mail.ts";
import type { Labelled } from "../measures.ts";

export interface StudyMessage extends Labelled {
  fields: Partial<Record<FieldName, string>>;
}

export interface Corpus {
  name: string;
  messages: StudyMessage[];
  /** Each message's fold, where the corpus comes divided. */
  folds?: number[];
}
