/** The functions of kernel/index.ts, where each is described. */
interface KernelFunctions {
  memory: WebAssembly.Memory;
  makeRoom(count: number): number;
  outputAt(): number;
  deflate(count: number): number;
}

export type Deflater = (bytes: Uint8Array) => Uint8Array;

/** Gives the format of `CompressionStream("deflate")`, which costs more to set up than a lesson does to learn. */
export function deflater(module: WebAssembly.Module): Deflater {
  const run = new WebAssembly.Instance(module).exports as unknown as KernelFunctions;
  return (bytes) => {
    const input = run.makeRoom(bytes.length);
    const memory = new Uint8Array(run.memory.buffer);
    memory.set(bytes, input);
    return memory.slice(run.outputAt(), run.deflate(bytes.length));
  };
}
