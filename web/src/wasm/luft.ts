/** The page's own instance, for calls that take no time. Slow ones go to a `Lane`. */
import { download, downloaded } from "./downloads.ts";
import { type Arguments, Instance } from "./instance.ts";

let loading: Promise<WebAssembly.Module> | undefined;
let instance: Instance | undefined;

async function start() {
  const module = await WebAssembly.compile(await download("luft.wasm"));
  instance = await Instance.create(module, downloaded);
  return module;
}

/** The shell awaits this before it shows any screen but the first. */
export function loadLuft(): Promise<WebAssembly.Module> {
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Throws a `LuftError` if the C code refuses. Any file that the call reads must have been downloaded. */
export function luft<Reply>(name: string, args?: Arguments): Reply {
  if (!instance) throw new Error("Luft has not been loaded");
  return instance.call<Reply>(name, args);
}
