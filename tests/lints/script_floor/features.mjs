// The built-ins, DOM members and selectors that a script uses, as entries of MDN's data.
// TypeScript says whose member each name is. Where it cannot, every owner of that name is listed.

import { SyntaxKind as Kind } from "typescript/ast";
import { mdn } from "./support.mjs";

const OWNERS = { ...mdn.javascript.builtins, ...mdn.javascript.builtins.Intl, ...mdn.api };
const STRINGS = [
  Kind.StringLiteral,
  Kind.NoSubstitutionTemplateLiteral,
  Kind.TemplateHead,
  Kind.TemplateMiddle,
  Kind.TemplateTail,
];
const PSEUDO_CLASS = /:([a-z][a-z-]+)/g;
const NOT_WITH_A_LIST = /:not\([^()]*,/;

const own = (entries, name) => entries && Object.hasOwn(entries, name) && entries[name];

function member(owner, name) {
  const entries = own(OWNERS, owner.replace(/Constructor$|^Readonly/, ""));
  const entry = own(entries, name) || own(entries, `${name}_static`);
  return entry?.__compat ? [{ owner, entry }] : [];
}

const anyMember = (name) => Object.keys(OWNERS).flatMap((owner) => member(owner, name));

const declarationsOf = (node, checker) =>
  (checker.getSymbolAtLocation(node)?.declarations ?? []).map((handle) => handle.resolve());

const isBuiltIn = (declaration) =>
  /\/lib\.[\w.]+\.d\.ts$/.test(declaration.getSourceFile().fileName);

// The statics of `declare var URL: { canParse() }` have the variable for their owner.
const ownerOf = ({ parent }) => (parent.name ?? parent.parent?.name)?.text ?? "";

function ofMember(name, declarations) {
  const builtIn = declarations.filter((one) => isBuiltIn(one) && one.kind !== Kind.IndexSignature);
  if (builtIn.length < declarations.length) return [];
  const known = builtIn.flatMap((declaration) => member(ownerOf(declaration), name));
  // MDN has no entries for mixins such as ParentNode.
  return known.length ? known : anyMember(name);
}

function ofAccess(node, checker) {
  const declarations = declarationsOf(node.name, checker);
  const isCalled = node.parent.kind === Kind.CallExpression && node.parent.expression === node;
  // An untyped name that is only read is most likely a field of our own JSON.
  return declarations.length || isCalled ? ofMember(node.name.text, declarations) : [];
}

function ofDestructured(node, name, checker) {
  const property = checker.getPropertyOfType(checker.getTypeAtLocation(node.parent), name);
  const declarations = (property?.declarations ?? []).map((handle) => handle.resolve());
  return declarations.length ? ofMember(name, declarations) : [];
}

function ofGlobal(node, checker) {
  const entry = own(OWNERS, node.text) || own(OWNERS.Window, node.text);
  if (!entry || node.parent.name === node || node.parent.propertyName === node) return [];
  return declarationsOf(node, checker).some(isBuiltIn) ? [{ owner: "Window", entry }] : [];
}

function* inString(node) {
  const { selectors } = mdn.css;
  const use = (name, entry) => ({ node, name, candidates: [{ owner: "CSS", entry }] });
  for (const [name, bare] of node.text.matchAll(PSEUDO_CLASS)) {
    if (own(selectors, bare)) yield use(name, selectors[bare]);
  }
  if (NOT_WITH_A_LIST.test(node.text)) yield use(":not(a, b)", selectors.not.selector_list);
}

export function nodesOf(root) {
  const nodes = [];
  const visit = (node) => {
    if (node.kind === Kind.TypeReference) return;
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

// A use is safe in a browser that has any of its `candidates`.
export function* usesIn(nodes, checker) {
  for (const node of nodes) {
    if (node.kind === Kind.PropertyAccessExpression) {
      yield { node, name: node.name.text, candidates: ofAccess(node, checker) };
    } else if (
      node.kind === Kind.BindingElement &&
      node.parent.kind === Kind.ObjectBindingPattern
    ) {
      const name = (node.propertyName ?? node.name).text ?? "";
      yield { node, name, candidates: ofDestructured(node, name, checker) };
    } else if (node.kind === Kind.Identifier) {
      yield { node, name: node.text, candidates: ofGlobal(node, checker) };
    } else if (STRINGS.includes(node.kind)) {
      yield* inString(node);
    }
  }
}

const LOGIC = [Kind.AmpersandAmpersandToken, Kind.BarBarToken, Kind.QuestionQuestionToken];

function isTested(node) {
  const { parent } = node;
  if (parent.kind === Kind.BinaryExpression) {
    return LOGIC.includes(parent.operatorToken.kind) && (parent.left === node || isTested(parent));
  }
  if (parent.kind === Kind.PrefixUnaryExpression) return parent.operator === Kind.ExclamationToken;
  const asks = [Kind.IfStatement, Kind.TypeOfExpression].includes(parent.kind);
  return (
    parent.condition === node || (parent.expression === node && (asks || parent.questionDotToken))
  );
}

// The names that a script asks about before it relies on them: `"share" in navigator`, `a.b?.()`.
export function testedNames(nodes) {
  return nodes.flatMap((node) => {
    if (node.operatorToken?.kind === Kind.InKeyword) return node.left.text ?? [];
    if (node.kind === Kind.Identifier && node.parent.kind === Kind.TypeOfExpression)
      return node.text;
    return node.kind === Kind.PropertyAccessExpression && isTested(node) ? node.name.text : [];
  });
}
