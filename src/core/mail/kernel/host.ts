// What the kernel asks of ../kernel.ts: whatever needs a library, a charset or a long pattern.
export declare function kindOfHeader(name: string): i32;
export declare function domainLength(host: string): i32;
export declare function decodeHeader(value: string, bodyCharset: string): string;
/** Selectors and their declarations in turn, as a list. */
export declare function hidingRules(css: string): string;
export declare function fillsBody(shown: string): bool;
