/** Set by tools/build.ts. Addresses are relative to the page. */
declare const RELEASE: {
  /** By their paths in the project, and "luft.wasm". Each is gzipped, and `size` is that of the download. */
  files: Partial<Record<string, { address: string; size: number }>>;
  worker: string;
};

declare module "*.css";
