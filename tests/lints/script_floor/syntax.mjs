// Syntax is too new if esbuild would have to rewrite it for the oldest browsers.

import { transformSync } from "esbuild";
import { lacking, mdn } from "./support.mjs";

const ESBUILD_NAMES = { safari_ios: "ios" };
const { classes, operators, regular_expressions: patterns } = mdn.javascript;
// Here esbuild's table differs from MDN's, over a rare bug or a new alphabet in Unicode.
const BY_MDN = {
  "class-field": classes.public_class_fields,
  "optional-chain": operators.optional_chaining,
  "regexp-unicode-property-escapes": patterns.unicode_character_class_escape,
  "top-level-await": operators.await.top_level,
};

export function optionsFor(browsers) {
  const isThere = (feature) => !lacking(feature, browsers).length;
  const supported = Object.entries(BY_MDN).map(([name, feature]) => [name, isThere(feature)]);
  return {
    target: Object.entries(browsers).map(([name, from]) => `${ESBUILD_NAMES[name] ?? name}${from}`),
    // For Safari esbuild only puts brackets round `function () {}.bind`, which is ES5.
    supported: { ...Object.fromEntries(supported), "function-or-class-property-access": true },
  };
}

export function syntaxFaults(text, options) {
  const linesOf = (more) => transformSync(text, { logLevel: "silent", ...more }).code.split("\n");
  try {
    const rewritten = new Set(linesOf(options));
    const changed = linesOf({}).filter((line) => !rewritten.has(line));
    return changed.map((line) => `syntax: ${line.trim().slice(0, 100)}`);
  } catch (error) {
    if (!error.errors) throw error;
    return error.errors.map(({ location }) => `syntax: ${location.lineText.trim().slice(0, 100)}`);
  }
}
