import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './run.mjs';

const { NoTruncation, InTypeAlias, UseAliasDefinedOutsideCurrentScope } = ts.TypeFormatFlags;
const FLAGS = NoTruncation | UseAliasDefinedOutsideCurrentScope;

function isOwn({ declarations = [] }) {
  return declarations.some((declaration) => {
    const isHidden =
      ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
    return !isHidden && !declaration.getSourceFile().fileName.includes('node_modules');
  });
}

function linesOfSymbol(checker, name, symbol) {
  const text = (type, flags = 0) => checker.typeToString(type, undefined, FLAGS | flags);
  const membersOf = (type, joint) =>
    checker
      .getPropertiesOfType(type)
      .filter(
        (member) => isOwn(member) && !member.name.includes('#') && member.name !== 'prototype',
      )
      .map(
        (member) =>
          `${name}${joint}${member.name}${member.flags & ts.SymbolFlags.Optional ? '?' : ''}: ${text(checker.getTypeOfSymbol(member))}`,
      );
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  if (symbol.flags & ts.SymbolFlags.TypeAlias) return [`${name} = ${text(declared, InTypeAlias)}`];
  if (symbol.flags & ts.SymbolFlags.Interface) return membersOf(declared, '.');
  const type = checker.getTypeOfSymbol(symbol);
  if (symbol.flags & ts.SymbolFlags.Class)
    return [...membersOf(declared, '#'), ...membersOf(type, '.')];
  return [`${name}: ${text(type)}`];
}

/** A line for each type that the built declarations of these modules export, and for each member. */
export function publicTypes(files) {
  const paths = files.map((file) => join(ROOT, file.replace(/js$/, 'd.ts')));
  const program = ts.createProgram(paths, {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const lines = paths
    .flatMap((path) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))),
    )
    .flatMap((symbol) =>
      linesOfSymbol(
        checker,
        symbol.name,
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      ),
    );
  return [...new Set(lines)].map((line) => `type ${line}`);
}
