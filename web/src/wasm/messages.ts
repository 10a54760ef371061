import type { Arguments, Files } from "./instance.ts";

export interface ToWorker {
  module: WebAssembly.Module;
  /** Those that it has not had yet. */
  files: Files;
  name: string;
  args: Arguments;
}

export type FromWorker =
  | { kind: "progress"; progress: unknown }
  | { kind: "reply"; reply: unknown }
  | { kind: "missing"; path: string }
  | { kind: "failure"; cause: string; line: number; column: number };
