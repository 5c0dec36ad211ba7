// The tests' packages, which are installed beside the page's.

import { createRequire } from "node:module";

const require = createRequire(new URL("../../src/web/package.json", import.meta.url));

export const { source: axeSource } = require("axe-core");
export const { bech32 } = require("bech32");
export const { chromium } = require("playwright-core");
export const sodium = require("libsodium-wrappers-sumo");
export const zip = require("@zip.js/zip.js");

await sodium.ready;
