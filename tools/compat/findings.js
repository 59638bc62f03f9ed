import { readMarkup } from "./markup.js";
import { readScripts } from "./scripts.js";
import { readStyles } from "./styles.js";
import { lacking } from "./support.js";

/** What the files use and a browser lacks, as `{file, line, feature, browsers}`. */
export function findings(sources) {
  const found = new Map();
  const use = (file, path, line, prefix) => {
    const browsers = path[0] === "unreadable" ? ["any browser"] : lacking(path, prefix);
    const feature = path.join(".");
    if (browsers.length) found.set(`${file} ${line} ${feature}`, { file, line, feature, browsers });
  };
  const ofKind = (suffix) => [...sources].filter(([file]) => file.endsWith(suffix));
  for (const [file, text] of ofKind(".css")) readStyles(text, (...what) => use(file, ...what));
  for (const [file, text] of ofKind(".html")) readMarkup(text, (...what) => use(file, ...what));
  readScripts(new Map(ofKind(".js")), use);
  return [...found.values()];
}
