import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // The package may use only what Node and a browser both have.
  { languageOptions: { globals: globals["shared-node-browser"] }, rules: { eqeqeq: "error" } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
