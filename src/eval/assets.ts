import { readFileSync } from "node:fs";
import type { Assets } from "../app/app.ts";
import { mailReader } from "../core/mail/read-mail.ts";
import { nodePlatform } from "./platform.ts";

export const STATIC_MODEL_FILE = new URL("../core/model/static-model.bin", import.meta.url);

export const readMail = mailReader(nodePlatform);

/** The kernel and the sender tables must have been built, by `node build.mjs --kernel`. */
export function loadAssets({ withStatic }: { withStatic: boolean } = { withStatic: true }): Assets {
  const built = (name: string): Buffer<ArrayBuffer> =>
    readFileSync(new URL(`../../dist/${name}`, import.meta.url));
  const assets = {
    kernel: new WebAssembly.Module(built("model.wasm")),
    senderTables: JSON.parse(built("senders.json").toString()),
    platform: nodePlatform,
  };
  return withStatic ? { ...assets, staticModel: readFileSync(STATIC_MODEL_FILE) } : assets;
}
