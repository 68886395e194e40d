import { readFileSync } from "node:fs";
import type { FilterAssets } from "../core/filter.ts";

const KERNEL_FILE = new URL("../../dist/kernel.wasm", import.meta.url);
export const STATIC_MODEL_FILE = new URL("../core/model/static-model.bin", import.meta.url);

/** The kernel must have been built, by `node build.mjs --kernel`. */
export function loadAssets({ withStatic }: { withStatic: boolean } = { withStatic: true }): FilterAssets {
  const kernel = new WebAssembly.Module(readFileSync(KERNEL_FILE));
  return withStatic ? { kernel, staticModel: readFileSync(STATIC_MODEL_FILE) } : { kernel };
}
