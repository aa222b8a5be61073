import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { findFiles } from '../files.mjs';
import { ROOT } from '../run.mjs';

/** Interfaces between shell and games whose objects are never stored, sent or given to a host. */
const INTERNAL_INTERFACES =
  /^(Action|AutosaveOwner|Backend|Change|Dialog|Effects|Ending|Layer|MessageTable|Occasion|OptionHost|OptionType|Panels|Replay|Table)$/;
/** Classes that a host can get hold of. */
const PUBLIC_FILES = /(element\.ts$|\/(core|rules|formats|solver|cli)\/)/;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function isInternalMember({ parent: member }, path) {
  const owner = ts.isParameter(member) ? member.parent.parent : member.parent;
  if (ts.isInterfaceDeclaration(owner))
    return path.includes('/shell/') && INTERNAL_INTERFACES.test(owner.name.text);
  const isElement = /Element\b/.test(owner.heritageClauses?.[0].getText() ?? '');
  return ts.isClassDeclaration(owner) && !isElement && !PUBLIC_FILES.test(path);
}

function isMemberName(node) {
  const { parent } = node;
  return (
    parent.name === node &&
    (ts.isClassElement(parent) ||
      ts.isTypeElement(parent) ||
      ts.isParameterPropertyDeclaration(parent, parent.parent))
  );
}

/** Names that are reached as text or stand in data, whatever else they are: exports and message keys too. */
function isFixedName(node) {
  const { parent } = node;
  if (ts.isExportSpecifier(parent)) return true;
  if (parent.name !== node) return false;
  if (ts.isPropertyAccessExpression(parent)) return /\bdataset$/.test(parent.expression.getText());
  if (ts.getCombinedModifierFlags(parent) & ts.ModifierFlags.Export) return true;
  const call = parent.parent?.parent;
  return !!call && ts.isCallExpression(call) && call.expression.getText() === 'messageTable';
}

function collectNames(path, { internal, fixed, declared, literalKeys }) {
  const visit = (node) => {
    if (ts.isStringLiteralLike(node)) {
      for (const name of [node.text, ...(node.text.match(/(?<={)\w+(?=})/g) ?? [])])
        fixed.add(name);
    }
    if (ts.isObjectLiteralElementLike(node) && node.name) literalKeys.add(node.name.text);
    if (ts.isTypeElement(node) && node.name) declared.add(node.name.text);
    if (ts.isIdentifier(node) && isMemberName(node))
      (isInternalMember(node, path) ? internal : fixed).add(node.text);
    if (ts.isIdentifier(node) && isFixedName(node)) fixed.add(node.text);
    ts.forEachChild(node, visit);
  };
  visit(
    ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.ES2022, true),
  );
}

function platformNames() {
  const folder = join(ROOT, 'node_modules/typescript/lib');
  return readdirSync(folder)
    .filter((name) => /^lib\.(dom|es).*\.d\.ts$/.test(name))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').match(/\w+(?=\??[:(<])/g) ?? []);
}

/**
 * Short names for the members of our internal classes and interfaces, for the scripts in `dist/cdn/`.
 * A name is left alone if it is also used for anything else: data, the public contract or the platform.
 */
export function shortNames() {
  const [internal, declared, literalKeys] = [new Set(), new Set(), new Set()];
  const fixed = new Set(platformNames());
  for (const path of findFiles('src', /\.ts$/))
    collectNames(path, { internal, fixed, declared, literalKeys });
  // A key of an object that no interface describes may be data.
  const mayBeData = (name) => literalKeys.has(name) && !declared.has(name);
  const names = [...internal].filter((name) => !fixed.has(name) && !mayBeData(name));
  const shortName = (index) =>
    `$${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length) || ''}`;
  return Object.fromEntries(names.map((name, index) => [name, shortName(index)]));
}
