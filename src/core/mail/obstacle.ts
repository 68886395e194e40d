import type { Defects } from "./defect.ts";
import type { Mail } from "./mail.ts";
import type { Message } from "./mime/parse-message.ts";

const PGP_START = "-----BEGIN PGP MESSAGE-----";
const PGP_END = "-----END PGP MESSAGE-----";
/** A footer may follow ciphertext. More than that is a message that can be judged, whatever it encloses. */
const MAX_CHARS_BESIDE_CIPHERTEXT = 400;

/** Why a message cannot be judged, if so. `body` is the field, and `shown` gives the whole text. */
export function findObstacle(
  message: Message,
  defects: Defects,
  body: string,
  shown: () => string,
): Mail["obstacle"] {
  if (isEncrypted(message, body, shown)) return "encrypted";
  if (body) return undefined;
  if (defects.has("past_limits")) return "pastLimits";
  return message.headers.isEmpty ? "empty" : undefined;
}

function isEncrypted({ parts }: Message, body: string, shown: () => string): boolean {
  if (body.startsWith(PGP_START)) {
    const text = shown();
    const end = text.indexOf(PGP_END);
    return end < 0 ? !/(?:[a-z]{2,20} ){8}/.test(body) : text.length - end <= MAX_CHARS_BESIDE_CIPHERTEXT;
  }
  const holdsCiphertext = parts.some(
    ({ type, parameters }) =>
      type === "multipart/encrypted" ||
      type === "application/pgp-encrypted" ||
      (type.endsWith("pkcs7-mime") && parameters.get("smime-type")?.toLowerCase() !== "signed-data"),
  );
  return holdsCiphertext && (body === "" || (parts[0]?.type === "multipart/encrypted" && body.length < 40));
}
