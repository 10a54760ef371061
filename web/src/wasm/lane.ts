/** Slow calls, one after another in a worker. A static host gives no shared memory, so a call is cancelled by
 * ending its worker. */
import { download, downloaded } from "./downloads.ts";
import { type Arguments, LuftError } from "./instance.ts";
import { loadLuft } from "./luft.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

export interface RunOptions<Progress> {
  /** Cancels the call, whose promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

type LastMessage = Exclude<FromWorker, { kind: "progress" }>;

function unlessCancelled<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(signal.reason);
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", cancel));
  });
}

export const isCancellation = (error: unknown) =>
  error instanceof DOMException && error.name === "AbortError";

export class Lane {
  private worker: Worker | undefined;
  private readonly sent = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();

  /** Downloads any file that the call turns out to need, and then starts it again. */
  run<Reply, Progress = never>(
    name: string,
    args: Arguments = {},
    options: RunOptions<Progress> = {},
  ): Promise<Reply> {
    const { signal = new AbortController().signal, onProgress } = options;
    const turn = this.queue.then(async () => {
      const module = await unlessCancelled(loadLuft(), signal);
      for (;;) {
        const last = await unlessCancelled(this.post(module, name, args, onProgress), signal).catch(
          (error) => {
            this.stop();
            throw error;
          },
        );
        if (last.kind === "reply") return last.reply as Reply;
        if (last.kind === "failure") throw new LuftError(last.cause, last.line, last.column);
        await unlessCancelled(download(last.path), signal);
      }
    });
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  /** Gives the worker's memory back, once the calls before have ended or been cancelled. */
  close(): void {
    this.queue = this.queue.then(() => this.stop());
  }

  private stop(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.sent.clear();
  }

  private post(
    module: WebAssembly.Module,
    name: string,
    args: Arguments,
    onProgress?: (progress: never) => void,
  ) {
    this.worker ??= new Worker(RELEASE.worker);
    const { worker } = this;
    const files = new Map([...downloaded].filter(([path]) => path !== "luft.wasm" && !this.sent.has(path)));

    for (const path of files.keys()) this.sent.add(path);
    return new Promise<LastMessage>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        data.kind === "progress" ? onProgress?.(data.progress as never) : resolve(data);
      worker.onerror = () => reject(new Error("Luft's engine could not be started. Check your connection."));
      worker.postMessage({ module, files, name, args } satisfies ToWorker);
    });
  }
}
