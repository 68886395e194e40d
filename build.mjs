import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const KERNELS = { model: "src/core/model/kernel" };
const KERNEL_FLAGS = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd", "--use", "abort="];
const SENDER_TABLES = "dist/senders.json";
const ADDON = "dist/addon";
const XPI = "dist/junkwise.xpi";
const MAX_XPI_BYTES = 3_000_000;
const COPIED = {
  "manifest.json": "manifest.json",
  _locales: "_locales",
  icons: "icons",
  ...Object.fromEntries(Object.keys(KERNELS).map((name) => [`${name}.wasm`, `dist/${name}.wasm`])),
  "senders.json": SENDER_TABLES,
  "static-model.bin": "src/core/model/static-model.bin",
  "LICENSE.txt": "LICENSE",
};

/** These outputs take seconds to make, so each is kept while its sources and settings are unchanged. */
async function makeIfStale(output, folders, settings, make) {
  const hash = createHash("sha256").update(settings);
  for (const folder of folders) {
    const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
    for (const file of files.sort()) hash.update(readFileSync(`${folder}/${file}`));
  }
  const stamp = hash.digest("hex");
  const stampFile = `${output}.stamp`;
  if (existsSync(output) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  await make();
  writeFileSync(stampFile, stamp);
}

function buildKernel(name, source) {
  const output = `dist/${name}.wasm`;
  return makeIfStale(output, [source], KERNEL_FLAGS.join(" "), async () => {
    const { main: compile } = await import("assemblyscript/asc");
    const { error, stderr } = await compile([`${source}/index.ts`, "-o", output, ...KERNEL_FLAGS]);
    if (error) throw new Error(`The ${name} kernel does not compile:\n${stderr}`);
  });
}

function buildSenderTables() {
  const sources = ["src/tools/sender-tables", "src/core/senders"];
  return makeIfStale(SENDER_TABLES, sources, readFileSync("package-lock.json"), async () => {
    const { senderTables } = await importTool("sender-tables/build.ts");
    writeFileSync(SENDER_TABLES, JSON.stringify(senderTables()));
  });
}

async function importTool(path) {
  const { tsImport } = await import("tsx/esm/api");
  return tsImport(`./src/tools/${path}`, import.meta.url);
}

/** Returns the paths of every file that went into the bundles. */
async function bundle() {
  const { build } = await import("esbuild");
  const pages = readdirSync("src/ui").filter((page) => existsSync(`src/ui/${page}/index.tsx`));
  for (const page of pages) cpSync(`src/ui/${page}/index.html`, `${ADDON}/${page}.html`);
  const { metafile } = await build({
    entryPoints: [
      { in: "src/background/index.ts", out: "background" },
      { in: "src/ui/bar/index.ts", out: "bar" },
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
  const { notices } = await importTool("release/notices.ts");
  const { zipFolder } = await importTool("release/zip.ts");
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
await buildSenderTables();
if (!flags.kernel) {
  const summary = await buildAddon();
  if (!flags.quiet) console.log(summary);
}
