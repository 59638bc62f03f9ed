// The syntax, built-ins and DOM that scripts use. TypeScript's checker says whose member a name is.

import ts from "typescript";
import { readElement } from "./markup.js";
import { readStyles } from "./styles.js";
import { data, entry, lacking } from "./support.js";
import { readSyntax } from "./syntax.js";

const OPTIONS = {
  allowJs: true,
  noEmit: true,
  noImplicitAny: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
};
// Where a member is looked for when nothing says what it belongs to.
const COMMON = `Array String Set Map Promise RegExp Event PointerEvent KeyboardEvent Node Element
  HTMLElement HTMLDialogElement HTMLInputElement HTMLFormElement Response`.split(/\s+/);
const EVERY_KIND = Object.keys({ ...data.javascript.builtins, ...data.api });
const MDN_NAMES = { IteratorObject: "Iterator", ReadonlyArray: "Array", ReadonlySet: "Set" };
const TAKE_SELECTORS = ["querySelector", "querySelectorAll", "closest", "matches", "matchMedia"];
const FRAME_KEYS = ["offset", "easing", "composite"];

const dashed = (name) => name.replace(/[A-Z]|^webkit/g, (part) => `-${part.toLowerCase()}`);
const pathsTo = (...keys) => [
  ["javascript", "builtins", ...keys],
  ["api", ...keys],
];

/** `sources` maps each file's name to its text. Each feature goes to `use(file, path, line)`. */
export function readScripts(sources, use) {
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (name) => sources.get(name) ?? ts.sys.readFile(name);
  const program = ts.createProgram([...sources.keys()], OPTIONS, host);
  const checker = program.getTypeChecker();
  const files = [...sources.keys()].map((name) => program.getSourceFile(name));
  const isStandard = (declaration) =>
    program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  for (const file of files) {
    const lineAt = (at) => file.getLineAndCharacterOfPosition(at).line + 1;
    for (const { start, messageText } of program.getSyntacticDiagnostics(file)) {
      use(
        file.fileName,
        ["unreadable", ts.flattenDiagnosticMessageText(messageText, " ")],
        lineAt(start),
      );
    }
    const visit = (node) => {
      const found = (path, _line, prefix) =>
        use(file.fileName, path, lineAt(node.getStart()), prefix);
      readSyntax(node, found);
      if (ts.isIdentifier(node)) readName(node, checker, isStandard, found);
      if (ts.isCallExpression(node)) readCall(node, checker, found);
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
}

function readName(node, checker, isStandard, found) {
  const { parent, text } = node;
  const unpacked = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
  let owner = null;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) owner = parent.expression;
  else if (unpacked && (parent.propertyName ?? parent.name) === node) owner = parent.parent;
  if (!owner) {
    const declared = checker.getSymbolAtLocation(node)?.declarations ?? [];
    if (declared.every(isStandard) && parent.name !== node) readGlobal(text, found);
    return;
  }
  if (owner.name?.text === "style") return found(["css", "properties", dashed(text)]);
  const type = checker.getApparentType(checker.getTypeAtLocation(owner));
  const declared = type.getProperty(text)?.declarations ?? [];
  if (!declared.every(isStandard)) return;
  if (["window", "globalThis"].includes(owner.text)) return readGlobal(text, found);
  const names = [owner.name?.text ?? owner.text, ...lineage(type), ...declared.map(interfaceOf)];
  const paths = names.flatMap((name) => [
    ...pathsTo(name, text),
    ...pathsTo(name, `${text}_static`),
  ]);
  const listed = paths.find(entry);
  if (listed) found(listed);
  else if (!declared.length && !unpacked) guess(node, found);
}

function readGlobal(name, found) {
  const listed = [...pathsTo(name), ["api", "Window", name]].find(entry);
  if (listed) found(listed);
}

/** The names of a type and of all that it extends. MDN does not list mixins on their own. */
function lineage(type) {
  const name = type.symbol?.name ?? "";
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [MDN_NAMES[name] ?? name, ...bases.flatMap(lineage)];
}

const interfaceOf = ({ parent }) => MDN_NAMES[parent.name?.text] ?? parent.name?.text;

/** A member of something untyped counts if it is called or set, and only new things have one. */
function guess({ text, parent: access }, found) {
  const { parent } = access;
  const called = ts.isCallExpression(parent) && parent.expression === access;
  const set = parent.left === access && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  const kinds = COMMON.filter((name) => called || (set && name in data.api));
  const among = (names) => names.flatMap((name) => pathsTo(name, text)).filter(entry);
  const [likeliest] = among(kinds);
  if (likeliest && among(EVERY_KIND).every((path) => lacking(path).length)) found(likeliest);
}

/** CSS, elements and events, named in the arguments of a call. */
function readCall({ expression, arguments: [first, second] }, checker, found) {
  const name = expression.name?.text ?? expression.text;
  const text = first && ts.isStringLiteralLike(first) ? first.text : null;
  const keysOf = (node) => {
    const type = checker.getTypeAtLocation(node);
    const shape = checker.isArrayType(type) ? checker.getTypeArguments(type)[0] : type;
    return (shape.types ?? [shape]).flatMap((each) => each.getProperties().map((key) => key.name));
  };
  if (name === "animate" && first) {
    const properties = keysOf(first).filter((key) => !FRAME_KEYS.includes(key));
    for (const key of properties) found(["css", "properties", dashed(key)]);
  } else if (name === "el" && first) {
    const [tag] = (text ?? first.head?.text ?? "").split(".");
    readElement(tag || "div", second ? keysOf(second) : [], found);
  } else if (text === null) {
    if (TAKE_SELECTORS.includes(name) && first && ts.isTemplateExpression(first)) {
      const pseudos = first.getText().matchAll(/:([a-z-]+)/g);
      for (const [, pseudo] of pseudos) found(["css", "selectors", pseudo]);
    }
  } else if (name === "matchMedia") readStyles(`@media ${text} {}`, found);
  else if (TAKE_SELECTORS.includes(name)) readStyles(text, found, "selectorList");
  else if (name === "setProperty") found(["css", "properties", text]);
  else if (name === "createElement") readElement(text, [], found);
  else if (["setAttribute", "toggleAttribute"].includes(name)) readElement("div", [text], found);
  else if (name === "addEventListener") found(["api", "Element", `${text}_event`]);
}
