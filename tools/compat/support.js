// What MDN's data says of the browsers in .browserslistrc.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: ["safari_ios"], chrome: ["chrome", "chrome_android"] };

export const targets = browserslist(undefined, { path: fileURLToPath(import.meta.url) }).flatMap(
  (line) => {
    const [name, versions] = line.split(" ");
    return MDN_NAMES[name].map((browser) => ({ browser, version: versions.split("-")[0] }));
  },
);

export const inOrder = new Intl.Collator("en", { numeric: true }).compare;
const padded = (version) => `${version.replace("≤", "")}.0`.split(".").slice(0, 2).join(".");
const reached = (since, version) =>
  /\d/.test(since ?? "") && inOrder(padded(since), padded(version)) <= 0;

function holds(statement, version, prefix) {
  return (
    reached(statement.version_added, version) &&
    !reached(statement.version_removed, version) &&
    (statement.prefix ?? "") === prefix &&
    !statement.alternative_name &&
    !statement.flags
  );
}

/** `path` is a list of keys in MDN's data, such as ["css", "selectors", "has"]. */
export function entry(path) {
  return path.reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : null), data)
    ?.__compat;
}

/** The browsers that lack a feature, by name. There are none for one that MDN does not list. */
export function lacking(path, prefix = "") {
  const support = entry(path)?.support;
  if (!support) return [];
  return targets
    .filter(
      ({ browser, version }) => ![support[browser]].flat().some((s) => holds(s, version, prefix)),
    )
    .map(({ browser, version }) => `${data.browsers[browser].name} ${version}`);
}
