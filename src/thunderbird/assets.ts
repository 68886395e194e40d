import type { Assets } from "../app/app.ts";
import { api } from "./api.ts";

async function bundledFile(name: string): Promise<ArrayBuffer> {
  return (await fetch(api.runtime.getURL(name))).arrayBuffer();
}

function loadKernel(name: "mail" | "model"): Promise<WebAssembly.Module> {
  return bundledFile(`${name}.wasm`).then(WebAssembly.compile);
}

export async function loadAssets(): Promise<Assets> {
  const [kernel, readingKernel, staticModel] = await Promise.all([
    loadKernel("model"),
    loadKernel("mail"),
    bundledFile("static-model.bin"),
  ]);
  return { kernel, readingKernel, staticModel: new Uint8Array(staticModel) };
}
