import type { FilterAssets } from "../core/filter.ts";
import { api } from "./api.ts";

async function bundledFile(name: string): Promise<ArrayBuffer> {
  return (await fetch(api.runtime.getURL(name))).arrayBuffer();
}

export async function loadAssets(): Promise<FilterAssets> {
  const [kernel, staticModel] = await Promise.all([
    bundledFile("kernel.wasm").then(WebAssembly.compile),
    bundledFile("static-model.bin"),
  ]);
  return { kernel, staticModel: new Uint8Array(staticModel) };
}
