// What build.js puts into the bundles.

declare module "hstego.wasm" {
  const code: Uint8Array<ArrayBuffer>;
  export default code;
}

declare const WORKER_SOURCE: string;
