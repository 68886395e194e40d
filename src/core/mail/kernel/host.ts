// What the kernel asks of ../kernel.ts: whatever needs a library, a charset or a long pattern.
// Ordinary ASCII mail from known hosts asks nothing.
export declare function kindOfHeader(name: string): i32;
export declare function domainLength(host: string): i32;
export declare function endsInPublicSuffix(host: string): bool;
export declare function decodeHeader(value: string, bodyCharset: string): string;
/** The address, a zero and the name. */
export declare function parseMailbox(header: string, bodyCharset: string): string;
export declare function decodeEntities(text: string, isAttribute: bool): string;
export declare function decodePercents(text: string): string;
export declare function composeAccents(text: string): string;
/** The text respelled, then each disguised word, with zeros between them. */
export declare function foldLookAlikes(text: string): string;
/** Selectors and their declarations in turn, with zeros between them. */
export declare function hidingRules(css: string): string;
