import type { Assets } from "../app/app.ts";
import { api } from "./api.ts";

async function bundledFile(name: string): Promise<ArrayBuffer> {
  return (await fetch(api.runtime.getURL(name))).arrayBuffer();
}

export async function loadAssets(): Promise<Assets> {
  const [kernel, readingKernel, staticModel] = await Promise.all([
    bundledFile("model.wasm").then(WebAssembly.compile),
    bundledFile("mail.wasm").then(WebAssembly.compile),
    bundledFile("static-model.bin"),
  ]);
  return { kernel, readingKernel, staticModel: new Uint8Array(staticModel) };
}
