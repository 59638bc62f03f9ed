// JavaScript's syntax from 2020 on, under MDN's names for it.

import ts from "typescript";

const { SyntaxKind: Kind } = ts;
const KINDS = new Map([
  [Kind.ClassStaticBlockDeclaration, "classes.static.initialization_blocks"],
  [Kind.ImportAttributes, "statements.import.import_attributes"],
  [Kind.PropertyDeclaration, "classes.public_class_fields"],
  [Kind.PrivateIdentifier, "classes.private_class_fields"],
  [Kind.QuestionDotToken, "operators.optional_chaining"],
  [Kind.QuestionQuestionToken, "operators.nullish_coalescing"],
  [Kind.QuestionQuestionEqualsToken, "operators.nullish_coalescing_assignment"],
  [Kind.BarBarEqualsToken, "operators.logical_or_assignment"],
  [Kind.AmpersandAmpersandEqualsToken, "operators.logical_and_assignment"],
  [Kind.BigIntLiteral, "builtins.BigInt"],
]);
const PATTERNS = [
  [/(?<!\\)\(\?<[=!]/, "regular_expressions.lookbehind_assertion"],
  [/(?<!\\)\(\?[ims-]+:/, "regular_expressions.modifier"],
  [/\\p\{/i, "regular_expressions.unicode_character_class_escape"],
  [/\/\w*d\w*$/, "builtins.RegExp.hasIndices"],
  [/\/\w*v\w*$/, "builtins.RegExp.unicodeSets"],
];

export function readSyntax(node, found) {
  const use = (name) => found(["javascript", ...name.split(".")]);
  if (KINDS.has(node.kind)) use(KINDS.get(node.kind));
  if (ts.isDecorator(node) || node.kind === Kind.AccessorKeyword)
    found(["unreadable", "a decorator"]);
  if (ts.isPrivateIdentifier(node)) {
    if (ts.isBinaryExpression(node.parent)) use("classes.private_class_fields_in");
    if (ts.isFunctionLike(node.parent)) use("classes.private_class_methods");
  }
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using)
    use("statements.using");
  if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) {
    use("operators.await.top_level");
  }
  const source = patternOf(node);
  for (const [sign, name] of PATTERNS) if (source && sign.test(source)) use(name);
}

function patternOf(node) {
  if (ts.isRegularExpressionLiteral(node)) return node.text;
  if (node.expression?.text !== "RegExp" || !node.arguments?.length) return null;
  const [source, flags] = node.arguments;
  return `/${source.getText()}/${flags?.text ?? ""}`;
}
