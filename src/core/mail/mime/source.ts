import type { Defects } from "../defect.ts";
import { MAX_BOUNDARY_CANDIDATES, MAX_ENCLOSED_BYTES, MAX_HEADER_LINES } from "../limits.ts";

/**
 * Asks whether a fault that was just found may be mended. Fingerprints are stored, and are taken from the parts
 * that a first pass finds, in which the answer is no. A message that asked gets a second pass, in which it is
 * yes. So every change to how parts are found or decoded must ask first.
 */
export type Mend = () => boolean;

/** One pass over a message, shared by the readers of all its parts. */
export interface Source {
  defects: Defects;
  mend: Mend;
  headerLinesLeft: number;
  boundaryCandidatesLeft: number;
  enclosedBytesLeft: number;
}

export function newSource(mend: Mend): Source {
  return {
    defects: new Set(),
    mend,
    headerLinesLeft: MAX_HEADER_LINES,
    boundaryCandidatesLeft: MAX_BOUNDARY_CANDIDATES,
    enclosedBytesLeft: MAX_ENCLOSED_BYTES,
  };
}
