// Fails if the page uses what a browser in .browserslistrc lacks: npm --prefix tools/compat test

import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { findings } from "./findings.js";

const WEB = fileURLToPath(new URL("../../assets/okey_assets/web/", import.meta.url));

const LOCKING = [
  "js/device/game-locks.js",
  "js/offline/service-worker.js",
  "js/offline/updates.js",
];

/** What the page does without where it is missing, with the only files that may use it, if any. */
const SPARED = {
  "css.properties.text-wrap": null,
  "css.properties.scrollbar-width": null,
  "css.properties.overscroll-behavior": null,
  "css.properties.cursor": null,
  "css.properties.text-size-adjust": null,
  "css.properties.-webkit-touch-callout": null,
  "api.Element.contextmenu_event": null,
  "api.Navigator.wakeLock": "js/ui/wake-lock.js",
  "api.WakeLock": "js/ui/wake-lock.js",
  "api.WakeLockSentinel": "js/ui/wake-lock.js",
  "api.Navigator.locks": LOCKING,
  "api.LockManager": LOCKING,
  "api.Navigator.storage": "js/saved/keeping.js",
  "api.StorageManager": "js/saved/keeping.js",
  "javascript.regular_expressions.lookbehind_assertion": "js/device/support.js",
  // Only as a name to style: ui/modal.js does the rest.
  "html.elements.dialog": "js/ui/dialog.js",
};

const sources = new Map(
  readdirSync(WEB, { recursive: true })
    .filter((name) => /\.(css|html|js)$/.test(name))
    .map((name) => [WEB + name, readFileSync(WEB + name, "utf8")]),
);
const isSpared = ({ file, feature }) =>
  Object.entries(SPARED).some(
    ([name, only]) =>
      `${feature}.`.startsWith(`${name}.`) &&
      (!only || [only].flat().some((one) => file === WEB + one)),
  );
const faults = findings(sources).filter((finding) => !isSpared(finding));
for (const { file, line, feature, browsers } of faults) {
  console.log(`${relative(WEB, file)}:${line}: ${feature} is not in ${browsers.join(", ")}`);
}
console.log(`${sources.size} files, ${faults.length} faults`);
process.exitCode = faults.length || !sources.size ? 1 : 0;
