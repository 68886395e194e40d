import type { Mail } from "./mail.ts";
import type { Reading } from "./reading.ts";

const PGP_START = "-----BEGIN PGP MESSAGE-----";
const PGP_END = "-----END PGP MESSAGE-----";
/** A footer may follow ciphertext. More than that is a message that can be judged, whatever it encloses. */
const MAX_CHARS_BESIDE_CIPHERTEXT = 400;

/** Why a message cannot be judged, if so. `body` is its readable text. */
export function findObstacle(reading: Reading, body: string): Mail["obstacle"] {
  if (isEncrypted(reading, body)) return "encrypted";
  if (body) return undefined;
  if (reading.defects.has("past_limits")) return "pastLimits";
  return reading.headers.isEmpty ? "empty" : undefined;
}

function isEncrypted({ parts, content }: Reading, body: string): boolean {
  if (body.startsWith(PGP_START)) {
    const text = content.shown.join("\n");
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
