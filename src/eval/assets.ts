import { readFileSync } from "node:fs";
import type { Assets } from "../app/app.ts";
import { mailReader } from "../core/mail/read-mail.ts";

export const STATIC_MODEL_FILE = new URL("../core/model/static-model.bin", import.meta.url);

/** The kernels must have been built, by `node build.mjs --kernel`. */
export function loadKernel(name: "mail" | "model"): WebAssembly.Module {
  return new WebAssembly.Module(readFileSync(new URL(`../../dist/${name}.wasm`, import.meta.url)));
}

const readingKernel = loadKernel("mail");

export const readMail = mailReader(readingKernel);

export function loadAssets({ withStatic }: { withStatic: boolean } = { withStatic: true }): Assets {
  const kernels = { kernel: loadKernel("model"), readingKernel };
  return withStatic ? { ...kernels, staticModel: readFileSync(STATIC_MODEL_FILE) } : kernels;
}
