import { lower } from "./characters";

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function freeAll(): void {
  heap.reset();
}

function blank(length: i32): usize {
  return __new(length * 2, idof<string>());
}

/** `length` is in UTF-16 units. */
export function fromUtf8(bytes: usize, byteCount: i32, length: i32): string {
  if (byteCount !== length) return String.UTF8.decodeUnsafe(bytes, byteCount);
  const text = blank(length);
  let at = 0;
  for (; at + 8 <= length; at += 8) v128.store(text + at * 2, v128.load8x8_u(bytes + at));
  for (; at < length; at++) store<u16>(text + at * 2, load<u8>(bytes + at));
  return changetype<string>(text);
}

/** Lowers ASCII letters only. */
export function lowerSlice(text: string, from: i32, to: i32): string {
  const slice = blank(to - from);
  let at = from;
  for (; at + 8 <= to; at += 8) {
    const codes = v128.load(changetype<usize>(text) + at * 2);
    const isUpper = i16x8.lt_u(i16x8.sub(codes, i16x8.splat(0x41)), i16x8.splat(26));
    v128.store(slice + (at - from) * 2, v128.or(codes, v128.and(isUpper, i16x8.splat(0x20))));
  }
  for (; at < to; at++) store<u16>(slice + (at - from) * 2, lower(text.charCodeAt(at)));
  return changetype<string>(slice);
}

export function lowered(text: string): string {
  return isBelow(text, 0x80) ? lowerSlice(text, 0, text.length) : text.toLowerCase();
}

/** Whether all of its characters are. */
export function isBelow(text: string, limit: i32): bool {
  let at = 0;
  for (; at + 8 <= text.length; at += 8) {
    if (v128.any_true(i16x8.ge_u(v128.load(changetype<usize>(text) + at * 2), i16x8.splat(<i16>limit))))
      return false;
  }
  for (; at < text.length; at++) if (text.charCodeAt(at) >= limit) return false;
  return true;
}

export function replaced(text: string, code: i32, replacement: i32): string {
  const copy = blank(text.length);
  copyReplacing(copy, text, code, replacement);
  return changetype<string>(copy);
}

function copyReplacing(target: usize, text: string, code: i32, replacement: i32): void {
  let at = 0;
  for (; at + 8 <= text.length; at += 8) {
    const codes = v128.load(changetype<usize>(text) + at * 2);
    v128.store(
      target + at * 2,
      v128.bitselect(i16x8.splat(<i16>replacement), codes, i16x8.eq(codes, i16x8.splat(<i16>code))),
    );
  }
  for (; at < text.length; at++) {
    const found = text.charCodeAt(at);
    store<u16>(target + at * 2, found === code ? replacement : found);
  }
}

/** Appends in constant time, where `+` would copy all that is there. */
export class Builder {
  length: i32 = 0;
  private capacity: i32 = 0;
  private start: usize = 0;

  add(text: string, from: i32 = 0, to: i32 = 0x7fffffff): Builder {
    const count = min(to, text.length) - from;
    if (count > 0) memory.copy(this.extend(count), changetype<usize>(text) + from * 2, count * 2);
    return this;
  }

  addCode(code: i32): Builder {
    store<u16>(inline.always(this.extend(1)), code);
    return this;
  }

  /** Lists cross to the host as one string, in which a zero ends each item. */
  addItem(text: string): Builder {
    copyReplacing(this.extend(text.length), text, 0, 1);
    return this.addCode(0);
  }

  toString(): string {
    const text = blank(this.length);
    memory.copy(text, this.start, this.length * 2);
    return changetype<string>(text);
  }

  private extend(count: i32): usize {
    const oldBytes = this.length * 2;
    this.length += count;
    if (this.length > this.capacity) {
      this.capacity = max(2 * this.length, 64);
      const moved = heap.alloc(this.capacity * 2);
      memory.copy(moved, this.start, oldBytes);
      this.start = moved;
    }
    return this.start + oldBytes;
  }
}
