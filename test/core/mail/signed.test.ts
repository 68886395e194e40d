import { expect, test } from "vitest";
import { readMail } from "../../../src/eval/assets.ts";
import { attachment, html, multipart, plain } from "./messages.ts";
import { signedData } from "./signed-data.ts";

const TYPE = "application/pkcs7-mime; smime-type=signed-data";
const CONTENT = html(`<a href="https://kettle.example">Copper kettle</a><!--${"-".repeat(300)}-->`);

test.each([
  ["in one piece", TYPE, signedData(CONTENT, "whole")],
  ["as a stream of pieces", TYPE, signedData(CONTENT, "streamed")],
  ["without saying so", "application/x-pkcs7-mime", signedData(CONTENT, "whole")],
])("text that is signed %s is read", (_, type, bytes) => {
  const { fields, linkDomains, obstacle } = readMail(attachment(type, "smime.p7m", bytes));
  expect([fields.body, linkDomains, obstacle]).toEqual(["Copper kettle", ["kettle.example"], undefined]);
});

test("text beside its signature is read", () => {
  const signature = attachment("application/pkcs7-signature", "smime.p7s", "0");
  expect(readMail(multipart("signed", [plain("Hello"), signature])).fields.body).toBe("Hello");
});

test("a signature that gives up no text is left unjudged, and so is signed ciphertext", () => {
  const ciphertext = attachment("application/pkcs7-mime; smime-type=enveloped-data", "smime.p7m", "0");
  expect(readMail(attachment(TYPE, "smime.p7m", "broken")).obstacle).toBe("pastLimits");
  expect(readMail(attachment(TYPE, "smime.p7m", signedData(ciphertext, "whole"))).obstacle).toBe("encrypted");
});
