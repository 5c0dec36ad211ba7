// What build.js puts into the bundles.

declare module "hstego.wasm" {
  const code: Uint8Array<ArrayBuffer>;
  export default code;
}

declare const WORKER_SOURCE: string;

// These are packed, for page/files/embedded.js.
declare const TIFF_WORKER: string;
declare const PDF_WORKER: string;
declare const PDF_DECODERS: Record<string, string>;

/** Each file of the site with its hash, and a hash of them all. */
declare const SITE: { files: Record<string, string>; version: string };
