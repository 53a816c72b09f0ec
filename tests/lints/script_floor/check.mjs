// Prints what is too new in these scripts, and fails if anything is.
//
//     node tests/lints/script_floor/check.mjs tv|production|es5 FILE...

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { API } from "typescript/sync";
import { nodesOf, testedNames, usesIn } from "./features.mjs";
import { lacking, oldestBrowsers } from "./support.mjs";
import { optionsFor, syntaxFaults } from "./syntax.mjs";

const TSCONFIG = resolve(import.meta.dirname, "../../../tsconfig.json");
// static/js/dialog_fallback.js stands in for these.
const LENT = ["showModal", "close", "open", "returnValue"];

function isExcused({ name, candidates }, tested) {
  const isLent =
    LENT.includes(name) && candidates.some(({ owner }) => owner === "HTMLDialogElement");
  // A test for `wakeLock` covers the members of WakeLock and of WakeLockSentinel too.
  const isBehindTest = ({ owner }) =>
    tested.some((one) => owner.replace(/Sentinel$/, "").toLowerCase() === one.toLowerCase());
  return isLent || tested.includes(name) || candidates.some(isBehindTest);
}

function* featureFaults(source, checker, browsers) {
  const nodes = nodesOf(source);
  const tested = testedNames(nodes);
  for (const use of usesIn(nodes, checker)) {
    if (!use.candidates.length || isExcused(use, tested)) continue;
    const lacks = use.candidates.map(({ entry }) => lacking(entry, browsers));
    const without = lacks[0].filter((browser) => lacks.every((list) => list.includes(browser)));
    if (!without.length) continue;
    const line = source.text.slice(0, use.node.end).split("\n").length;
    const names = without.map((browser) => `${browser} ${browsers[browser]}`);
    yield `${use.name}, on line ${line}, is not in ${names.join(", ")}`;
  }
}

function check(env, files) {
  const browsers = oldestBrowsers(env === "es5" ? "tv" : env);
  const syntax = env === "es5" ? { target: "es5" } : optionsFor(browsers);
  const api = new API();
  try {
    const { fileNames, options } = api.parseConfigFile(TSCONFIG);
    const program = api.createProgram([...new Set([...fileNames, ...files])], options);
    const { checker } = program.getProject();
    return files.flatMap((file) => {
      const faults = [
        ...syntaxFaults(readFileSync(file, "utf8"), syntax),
        ...featureFaults(program.getSourceFile(file), checker, browsers),
      ];
      return faults.map((fault) => `${file}: ${fault}`);
    });
  } finally {
    api.close();
  }
}

const [env, ...files] = process.argv.slice(2);
const faults = check(
  env,
  files.map((file) => resolve(file)),
);
for (const fault of faults) console.log(fault);
process.exitCode = faults.length ? 1 : 0;
