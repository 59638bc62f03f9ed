// The elements and attributes that a page uses. Each is given to `use(path, line)`.

import { parse } from "parse5";

export function readElement(tag, attributes, use) {
  use(["html", "elements", tag]);
  for (const name of attributes) {
    use(["html", "global_attributes", name]);
    use(["html", "elements", tag, name]);
  }
}

export function readMarkup(text, use) {
  const visit = (node) => {
    const found = (path) => use(path, node.sourceCodeLocation?.startLine);
    if (node.tagName) {
      const names = node.attrs.map(({ name }) => name);
      readElement(node.tagName, names, found);
    }
    node.childNodes?.forEach(visit);
  };
  visit(parse(text, { sourceCodeLocationInfo: true }));
}
