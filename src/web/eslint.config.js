// Paths are from the top of the tree, where `make lint-web` runs ESLint.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "srcdoc", "setHTMLUnsafe"];
const NETWORK = ["fetch", "XMLHttpRequest", "WebSocket", "EventSource", "RTCPeerConnection"];
const STORAGE = ["localStorage", "sessionStorage", "indexedDB", "caches", "cookieStore"];
const EMBEDDED = ["WORKER_SOURCE", "TIFF_WORKER", "PDF_WORKER", "PDF_DECODERS"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_$" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["src/web/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["src/web/site/*.js"],
    languageOptions: { globals: { ...globals.serviceworker, SITE: "readonly" } },
  },
  { files: ["src/web/worker/*.js"], languageOptions: { globals: globals.worker } },
  {
    files: ["src/web/page/**/*.js"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(EMBEDDED.map((name) => [name, "readonly"])),
      },
    },
  },
  {
    // The page's promises: text stays text, and nothing is sent, and one file alone stores.
    files: ["src/web/page/**/*.js", "src/web/worker/*.js"],
    rules: {
      "no-restricted-globals": ["error", "DOMParser", ...NETWORK, ...STORAGE],
      "no-restricted-properties": [
        "error",
        ...[...MARKUP, "cookie", "sendBeacon"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["src/web/page/friends/storage.js"],
    rules: { "no-restricted-globals": ["error", "DOMParser", ...NETWORK] },
  },
  {
    files: ["tests/web/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
