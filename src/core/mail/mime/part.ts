import type { Defects } from "../defect.ts";
import type { HeaderBlock } from "./headers.ts";
import { type ParameterMap, readParameters, textParameter } from "./parameters.ts";

export interface Part {
  /** Lower case, such as "text/html". */
  type: string;
  parameters: ParameterMap;
  charset: string;
  encoding: string;
  isAttachment: boolean;
  filename: string;
  /** Undecoded. For a multipart, what precedes its first boundary. */
  body: string;
  children: Part[];
}

const MEDIA_TYPE = /^["\s]*([\w.+-]{1,40})\s*\/\s*([\w.+-]{1,80})/;

/** What a part's headers say about it. The caller fills in the body and the children. */
export function describePart(headers: HeaderBlock, defaultType: string, defects: Defects): Part {
  const contentType = chooseContentType(headers.contentTypes, defects);
  const mediaType = MEDIA_TYPE.exec(contentType);
  if (contentType && !mediaType) defects.add("malformed_content_type");
  const parameters = readParameters(contentType);
  const { disposition } = headers;
  return {
    type: mediaType ? `${mediaType[1]}/${mediaType[2]}`.toLowerCase() : defaultType,
    parameters,
    charset: (parameters.get("charset") ?? "").toLowerCase(),
    encoding: /[\w-]{1,20}/.exec(headers.transferEncoding)?.[0].toLowerCase() ?? "",
    isAttachment: /^attachment/i.test(disposition),
    filename: textParameter(readParameters(disposition), "filename") || textParameter(parameters, "name"),
    body: "",
    children: [],
  };
}

/** Mail programs disagree on which of two wins, so take the one that can show the most. */
function chooseContentType(values: readonly string[], defects: Defects): string {
  if (values.length < 2) return values[0] ?? "";
  defects.add("doubled_content_type");
  const starting = (prefix: string): string | undefined =>
    values.find((value) => value.toLowerCase().startsWith(prefix));
  return starting("multipart/") ?? starting("text/html") ?? starting("text/") ?? values[0] ?? "";
}
