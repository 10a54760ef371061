import { Instance, LuftError, MissingFile } from "./instance.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

const files = new Map<string, Uint8Array>();
let instance: Instance | undefined;

const tell = (message: FromWorker) => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  for (const [path, bytes] of data.files) files.set(path, bytes);
  try {
    instance ??= await Instance.create(data.module, files);
    const reply = instance.call(data.name, data.args, (progress: unknown) =>
      tell({ kind: "progress", progress }),
    );
    tell({ kind: "reply", reply });
  } catch (error) {
    if (error instanceof LuftError) {
      tell({ kind: "failure", cause: error.message, line: error.line, column: error.column });
      return;
    }
    instance = undefined;
    if (error instanceof MissingFile) tell({ kind: "missing", path: error.path });
    else tell({ kind: "failure", cause: `Luft stopped unexpectedly (${error})`, line: 0, column: 0 });
  }
});
