/** Pairs of a look-alike and the Latin letter that it passes for. */
const CYRILLIC = "аaеeоoрpсcуyхxіiјjѕsԁdһhԛqԝwӏlкkАAВBЕEКKМMНHОOРPСCТTХXУYІIЈJЅS";
const GREEK = "οoνvαaιiρpυuκkΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧX";
const SMALL_CAPITALS = "ᴀaʙbᴄcᴅdᴇeꜰfɢgʜhɪiᴊjᴋkʟlᴍmɴnᴏoᴘpꞯqʀrꜱsᴛtᴜuᴠvᴡwʏyᴢzɑaɡg";

const pairs = (list: string): [string, string][] =>
  (list.match(/../g) ?? []).map((pair) => [pair.charAt(0), pair.charAt(1)]);
const TO_LATIN = new Map(pairs(CYRILLIC + GREEK + SMALL_CAPITALS));
const TO_CYRILLIC = new Map(pairs(CYRILLIC).map(([cyrillic, latin]) => [latin, cyrillic]));

const OTHER = "\\u0370-\\u052f";
const SMALL = [...new Map(pairs(SMALL_CAPITALS)).keys()].join("");
/** Accented Latin letters are neither: Czech and Vietnamese mix no scripts. */
const DISGUISE = new RegExp(`[A-Za-z][${OTHER}]|[${OTHER}][A-Za-z]|[${SMALL}]`);
const WORD = new RegExp(`[A-Za-z${OTHER}${SMALL}]{2,}`, "g");

/** Respells words that mix scripts or use small capitals, and adds their disguised spellings to `found`. */
export function foldLookAlikes(text: string, found: string[]): string {
  if (!DISGUISE.test(text)) return text;
  return text.replace(WORD, (word) => {
    if (!DISGUISE.test(word)) return word;
    const folded = respell(word, TO_LATIN, /^[A-Za-z]+$/) ?? respell(word, TO_CYRILLIC, /^[\u0400-\u052f]+$/);
    if (folded) found.push(word);
    return folded ?? word;
  });
}

function respell(word: string, letters: Map<string, string>, oneScript: RegExp): string | undefined {
  const respelled = Array.from(word, (letter) => letters.get(letter) ?? letter).join("");
  return oneScript.test(respelled) ? respelled : undefined;
}
