import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const KERNEL_SOURCE = "src/core/model/kernel";
const KERNEL = "dist/kernel.wasm";
const KERNEL_FLAGS = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd"];

/** Compiling takes seconds, so it is skipped while the source is unchanged. */
async function buildKernel() {
  const hash = createHash("sha256").update(KERNEL_FLAGS.join(" "));
  for (const name of readdirSync(KERNEL_SOURCE).sort()) hash.update(readFileSync(`${KERNEL_SOURCE}/${name}`));
  const stamp = hash.digest("hex");
  const stampFile = `${KERNEL}.stamp`;
  if (existsSync(KERNEL) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  const { main: compile } = await import("assemblyscript/asc");
  const { error, stderr } = await compile([`${KERNEL_SOURCE}/index.ts`, "-o", KERNEL, ...KERNEL_FLAGS]);
  if (error) throw new Error(`The kernel does not compile:\n${stderr}`);
  writeFileSync(stampFile, stamp);
}

mkdirSync("dist", { recursive: true });
await buildKernel();
