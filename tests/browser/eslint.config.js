// Run from the repository's root, which the patterns start from.

import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-shadow": "error",
      "no-restricted-properties": ["error", ...markupSinks.map((property) => ({ property }))],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
