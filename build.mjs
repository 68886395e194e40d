import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const KERNEL_SOURCE = "src/core/model/kernel";
const KERNEL = "dist/kernel.wasm";
const KERNEL_FLAGS = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd"];
const ADDON = "dist/addon";
const XPI = "dist/junkwise.xpi";
const MAX_XPI_BYTES = 3_000_000;
const COPIED = {
  "manifest.json": "manifest.json",
  _locales: "_locales",
  icons: "icons",
  "kernel.wasm": KERNEL,
  "static-model.bin": "src/core/model/static-model.bin",
  "LICENSE.txt": "LICENSE",
};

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

/** Returns the paths of every file that went into the bundles. */
async function bundle() {
  const { build } = await import("esbuild");
  const pages = readdirSync("src/ui").filter((page) => existsSync(`src/ui/${page}/index.tsx`));
  for (const page of pages) cpSync(`src/ui/${page}/index.html`, `${ADDON}/${page}.html`);
  const { metafile } = await build({
    entryPoints: [
      { in: "src/background/index.ts", out: "background" },
      { in: "src/background/reading-worker.ts", out: "reading-worker" },
      ...pages.map((page) => ({ in: `src/ui/${page}/index.tsx`, out: page })),
    ],
    outdir: ADDON,
    bundle: true,
    format: "iife",
    target: "firefox140",
    metafile: true,
  });
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

async function buildAddon() {
  const { tsImport } = await import("tsx/esm/api");
  const { notices } = await tsImport("./src/eval/release/notices.ts", import.meta.url);
  const { zipFolder } = await tsImport("./src/eval/release/zip.ts", import.meta.url);
  rmSync(XPI, { force: true });
  rmSync(ADDON, { recursive: true, force: true });
  for (const [name, source] of Object.entries(COPIED))
    cpSync(source, `${ADDON}/${name}`, { recursive: true });
  writeFileSync(`${ADDON}/NOTICES.txt`, notices(await bundle()));
  const xpi = zipFolder(ADDON);
  if (xpi.length > MAX_XPI_BYTES)
    throw new Error(`The add-on is ${xpi.length} bytes, over ${MAX_XPI_BYTES}.`);
  writeFileSync(XPI, xpi);
  return `Built ${XPI} (${Math.round(xpi.length / 1000)} kB).`;
}

const { values: flags } = parseArgs({ options: { kernel: { type: "boolean" }, quiet: { type: "boolean" } } });
mkdirSync("dist", { recursive: true });
await buildKernel();
if (!flags.kernel) {
  const summary = await buildAddon();
  if (!flags.quiet) console.log(summary);
}
