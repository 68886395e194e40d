const names = (list: string): Set<string> => new Set(list.split(" "));

/** Elements that part words. Any other tag, known or not, may stand inside a word. */
export const BLOCKS = names(
  "address article aside blockquote body br button caption center dd div dl dt fieldset figure footer form " +
    "h1 h2 h3 h4 h5 h6 header hr img li main nav ol option p pre section table td th title tr ul",
);

export const VOIDS = names("area base br col embed hr img input link meta param source track wbr");

export const CLOSED_BY_SIBLING = names("a dd dt li option p td th tr");

/** Elements that hold neither markup nor shown text, each with the pattern that ends it. */
export const RAW_TEXT_ENDS = new Map(
  ["style", "script", "title"].map((name) => [name, new RegExp(`</${name}`, "gi")]),
);
