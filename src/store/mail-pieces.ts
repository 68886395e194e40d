/**
 * Thunderbird keeps IndexedDB in SQLite, where a row of over about 1,000 bytes takes a whole further page of
 * 4 kB. Most packed mail is just over that, so it is stored in pieces that fit.
 */
const PIECE_BYTES = 850;

export type PieceKey = [key: string, index: number];

export function piecesOf(packed: Uint8Array): Uint8Array[] {
  // A view would be stored with the whole of its buffer, so each piece is a copy.
  return Array.from({ length: Math.ceil(packed.length / PIECE_BYTES) }, (_, index) =>
    packed.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
}

export function joinPieces(pieces: readonly Uint8Array[]): Uint8Array {
  const packed = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const piece of pieces) {
    packed.set(piece, end);
    end += piece.length;
  }
  return packed;
}

export function piecesRange(key: string): IDBKeyRange {
  return IDBKeyRange.bound([key, 0], [key, Number.POSITIVE_INFINITY]);
}
