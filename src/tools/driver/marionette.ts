import { once } from "node:events";
import { connect, type Socket } from "node:net";

type Failure = { error: string; message: string } | null;
type Reply = [kind: 1, id: number, failure: Failure, result: unknown];

/** Gecko's remote protocol: frames of `<bytes>:<JSON>` that carry `[0, id, command, parameters]`. */
export class Marionette {
  private readonly pending = new Map<number, (failure: Failure, result?: unknown) => void>();
  private unread = Buffer.alloc(0);
  private lastId = 0;

  private constructor(private readonly socket: Socket) {
    socket.on("data", (chunk: Buffer) => this.receive(chunk));
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      for (const settle of this.pending.values())
        settle({ error: "closed", message: "Thunderbird is gone." });
    });
  }

  static async connect(port: number): Promise<Marionette> {
    const socket = connect({ port, host: "127.0.0.1", noDelay: true });
    const client = new Marionette(socket);
    await once(socket, "data");
    return client;
  }

  send<T>(command: string, parameters: object = {}): Promise<T> {
    if (this.socket.destroyed) return Promise.reject(new Error("Thunderbird is not running."));
    const id = ++this.lastId;
    const frame = JSON.stringify([0, id, command, parameters]);
    this.socket.write(`${Buffer.byteLength(frame)}:${frame}`);
    return new Promise((resolve, reject) => {
      this.pending.set(id, (failure, result) => {
        this.pending.delete(id);
        if (failure) reject(new Error(`${command}: ${failure.error}: ${failure.message}`));
        else resolve(result as T);
      });
    });
  }

  private receive(chunk: Buffer): void {
    this.unread = Buffer.concat([this.unread, chunk]);
    for (let colon = this.unread.indexOf(":"); colon > 0; colon = this.unread.indexOf(":")) {
      const end = colon + 1 + Number(this.unread.toString("latin1", 0, colon));
      if (this.unread.length < end) return;
      const frame: Reply | object = JSON.parse(this.unread.toString("utf8", colon + 1, end));
      this.unread = this.unread.subarray(end);
      // The greeting is the one frame that is not an array.
      if (Array.isArray(frame)) this.pending.get(frame[1])?.(frame[2], frame[3]);
    }
  }
}
