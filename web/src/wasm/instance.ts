/** One instance of the C code. wasm/call.h is the other side. */

export type Arguments = Readonly<Record<string, string | number | boolean | null | undefined>>;
export type Files = ReadonlyMap<string, Uint8Array>;

/** The C code refused, and says why. */
export class LuftError extends Error {
  constructor(
    cause: string,
    readonly line = 0,
    readonly column = 0,
  ) {
    super(cause);
  }
}

/** Thrown through the C code, so the instance must not be used again. */
export class MissingFile extends Error {
  constructor(readonly path: string) {
    super(`${path} has not been downloaded`);
  }
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
}

type Call = (address: number, size: number) => number;

const WASI_BAD_FILE = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function encode(args: Arguments): Uint8Array {
  const given = Object.entries(args).filter(([, value]) => value !== undefined && value !== null);
  return encoder.encode(
    given.map(([name, value]) => `${name}\0${String(value).replaceAll("\0", "\ufffd")}\0`).join(""),
  );
}

export class Instance {
  private exports!: Exports;
  private onProgress: ((progress: never) => void) | undefined;

  private constructor(private readonly files: Files) {}

  static async create(module: WebAssembly.Module, files: Files): Promise<Instance> {
    const made = new Instance(files);
    made.exports = (await WebAssembly.instantiate(module, made.imports())).exports as unknown as Exports;
    made.exports._initialize();
    return made;
  }

  call<Reply, Progress = never>(
    name: string,
    args: Arguments = {},
    onProgress?: (progress: Progress) => void,
  ): Reply {
    const exported = (this.exports as unknown as Partial<Record<string, Call>>)[name];
    if (!exported) throw new Error(`the module has no call named ${name}`);

    const request = encode(args);
    const address = this.exports.malloc(request.length + 1);
    if (address === 0) throw new LuftError("out of memory");
    this.bytes().set(request, address);
    this.onProgress = onProgress;
    const reply = this.jsonAt(exported(address, request.length));
    this.exports.free(address);

    if (reply.failure) throw new LuftError(reply.failure.cause, reply.failure.line, reply.failure.column);
    return reply;
  }

  private bytes(): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer);
  }

  private textAt(address: number): string {
    const bytes = this.bytes();
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  private jsonAt(address: number) {
    return JSON.parse(this.textAt(address));
  }

  private fileAt(address: number): Uint8Array {
    const file = this.files.get(this.textAt(address));
    if (!file) throw new MissingFile(this.textAt(address));
    return file;
  }

  private imports(): WebAssembly.Imports {
    const system: WebAssembly.ModuleImports = {
      clock_time_get: (_clock: number, _precision: bigint, result: number) => {
        const microseconds = BigInt(Math.round((performance.timeOrigin + performance.now()) * 1000));
        new DataView(this.exports.memory.buffer).setBigUint64(result, microseconds * 1000n, true);
        return 0;
      },
    };
    return {
      page: {
        progress: (json: number) => this.onProgress?.(this.jsonAt(json) as never),
        file_size: (path: number) => this.fileAt(path).length,
        file_copy: (path: number, to: number) => this.bytes().set(this.fileAt(path), to),
      },
      // There is a clock, and no file system.
      wasi_snapshot_preview1: new Proxy(system, {
        get: (_, name: string) => system[name] ?? (() => WASI_BAD_FILE),
      }),
    };
  }
}
