// What MDN's data says of the oldest browsers in package.json's browserslist.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios" };

const compare = (one, other) => one.localeCompare(other, "en", { numeric: true });

// As { chrome: "76", safari_ios: "15.0", ... }.
export function oldestBrowsers(env) {
  const oldest = {};
  for (const entry of browserslist(undefined, { env, path: import.meta.dirname })) {
    const [name, versions] = entry.split(" ");
    const [browser, version] = [MDN_NAMES[name] ?? name, versions.split("-")[0]];
    if (!oldest[browser] || compare(version, oldest[browser]) < 0) oldest[browser] = version;
  }
  return oldest;
}

function covers(statement, version) {
  const { version_added: added, version_removed: removed } = statement;
  if (statement.flags || statement.prefix || statement.alternative_name) return false;
  if (!added || added === "preview" || compare(added.replace("≤", ""), version) > 0) return false;
  return !removed || compare(version, removed) < 0;
}

// The names of those `browsers` that lack the feature. Half of it is not enough,
// unless that browser has never had more.
export function lacking(feature, browsers) {
  return Object.keys(browsers).filter((browser) => {
    const statements = [feature.__compat.support[browser] ?? []].flat();
    const whole = statements.filter((one) => !one.partial_implementation && covers(one, "9999"));
    return !(whole.length ? whole : statements).some((one) => covers(one, browsers[browser]));
  });
}
