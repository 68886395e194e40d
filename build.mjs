import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const KERNELS = { model: "src/core/model/kernel" };
const KERNEL_FLAGS = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd", "--use", "abort="];
const ADDON = "dist/addon";
const XPI = "dist/junkwise.xpi";
const MAX_XPI_BYTES = 3_000_000;
const COPIED = {
  "manifest.json": "manifest.json",
  _locales: "_locales",
  icons: "icons",
  ...Object.fromEntries(Object.keys(KERNELS).map((name) => [`${name}.wasm`, `dist/${name}.wasm`])),
  "static-model.bin": "src/core/model/static-model.bin",
  "LICENSE.txt": "LICENSE",
};

/** Compiling takes seconds, so it is skipped while the source is unchanged. */
async function buildKernel(name, source) {
  const output = `dist/${name}.wasm`;
  const hash = createHash("sha256").update(KERNEL_FLAGS.join(" "));
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith(".ts"));
  for (const file of files.sort()) hash.update(readFileSync(`${source}/${file}`));
  const stamp = hash.digest("hex");
  const stampFile = `${output}.stamp`;
  if (existsSync(output) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  const { main: compile } = await import("assemblyscript/asc");
  const { error, stderr } = await compile([`${source}/index.ts`, "-o", output, ...KERNEL_FLAGS]);
  if (error) throw new Error(`The ${name} kernel does not compile:\n${stderr}`);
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
  const { notices } = await tsImport("./src/tools/release/notices.ts", import.meta.url);
  const { zipFolder } = await tsImport("./src/tools/release/zip.ts", import.meta.url);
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
for (const [name, source] of Object.entries(KERNELS)) await buildKernel(name, source);
if (!flags.kernel) {
  const summary = await buildAddon();
  if (!flags.quiet) console.log(summary);
}
