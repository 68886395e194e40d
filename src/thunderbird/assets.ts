import type { Assets } from "../app/app.ts";
import { api } from "./api.ts";
import { loadPlatform } from "./platform.ts";

async function bundledFile(name: string): Promise<ArrayBuffer> {
  return (await fetch(api.runtime.getURL(name))).arrayBuffer();
}

export async function loadAssets(): Promise<Assets> {
  const [kernel, platform, staticModel, senderTables] = await Promise.all([
    bundledFile("model.wasm").then(WebAssembly.compile),
    loadPlatform(),
    bundledFile("static-model.bin"),
    fetch(api.runtime.getURL("senders.json")).then((response) => response.json()),
  ]);
  return { kernel, platform, senderTables, staticModel: new Uint8Array(staticModel) };
}
