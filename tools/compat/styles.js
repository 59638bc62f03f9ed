// The features that a piece of CSS uses. Each is given to `use(path, line, prefix)`.

import { parse, walk } from "css-tree";
import { entry } from "./support.js";

const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const FUNCTION_FAMILIES = [
  [],
  ["color"],
  ["gradient"],
  ["image"],
  ["easing-function"],
  ["basic-shape"],
];
const LONGHANDS = {
  "place-content": ["align-content", "justify-content"],
  "place-items": ["align-items"],
  "place-self": ["align-self"],
  overflow: ["overflow-x"],
};

const unprefixed = (name) => name.match(/^(-\w+-)?(.*)$/).slice(1);

/** `context` is css-tree's: "stylesheet", "selectorList" or "declarationList". */
export function readStyles(text, use, context = "stylesheet") {
  const onParseError = (error) => use(["unreadable", error.message], error.line);
  const tree = parse(text, { context, positions: true, parseCustomProperty: true, onParseError });
  let depth = 0;
  walk(tree, {
    enter(node) {
      const found = (path, prefix) => use(["css", ...path], node.loc?.start.line, prefix);
      // css-tree leaves a nested rule raw unless it begins with an ampersand.
      const isRule = ["Rule", "Atrule"].includes(node.type) || node.value?.includes?.("{");
      if (depth && isRule && node.type !== "String") found(["selectors", "nesting"]);
      if (node.type === "Rule") depth++;
      READERS[node.type]?.(node, found, this);
    },
    leave(node) {
      if (node.type === "Rule") depth--;
    },
  });
}

const selector = ({ name }, found) => found(["selectors", name]);

const READERS = {
  PseudoClassSelector: selector,
  PseudoElementSelector: selector,
  NestingSelector: (_node, found) => found(["selectors", "nesting"]),
  Nth: (node, found) => node.selector && found(["selectors", "nth-child", "of_syntax"]),
  Atrule: ({ name }, found) => found(["at-rules", name]),
  Feature: ({ name }, found) => found(["at-rules", "media", name.replace(/^(min|max)-/, "")]),
  FeatureRange: (_node, found) => found(["at-rules", "media", "range_syntax"]),

  Declaration({ property }, found, { atrule, block }) {
    if (atrule?.name === "font-face") return found(["at-rules", "font-face", property]);
    if (property.startsWith("--")) return;
    const [prefix, name] = unprefixed(property);
    if (entry(["css", "properties", property]) && prefix) return found(["properties", property]);
    const twin = block?.children.some((other) => other.property === `-webkit-${property}`);
    if (!twin) found(["properties", name], prefix);
  },

  Identifier({ name }, found, { declaration, atrulePrelude, function: within }) {
    if (atrulePrelude && name === "or") found(["at-rules", "media", "or_syntax"]);
    if (within && name === "from") found(["types", "color", "rgb", "relative_syntax"]);
    if (within?.name.endsWith("gradient") && name === "in") {
      found(["types", "gradient", within.name, "interpolation_color_space"]);
    }
    if (!declaration || within) return;
    // MDN dates these two by flex boxes. The `place-` shorthands are for grids, which had them.
    if (declaration.property.startsWith("place-") && ["start", "end"].includes(name)) return;
    found(["types", "global_keywords", name]);
    for (const property of [declaration.property, ...(LONGHANDS[declaration.property] ?? [])]) {
      found(["properties", property, name]);
    }
  },

  Dimension({ unit }, found) {
    found(["types", "length", UNIT_FAMILIES.find(([family]) => family.test(unit))?.[1] ?? unit]);
  },

  Function({ name }, found) {
    for (const family of FUNCTION_FAMILIES) found(["types", ...family, name]);
  },
};
