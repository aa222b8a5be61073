import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../run.mjs';
import { ELEMENTS } from './elements.mjs';

const program = ts.createProgram(
  Object.values(ELEMENTS).map(({ path }) => join(ROOT, path)),
  { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();

function membersOf(type) {
  const defined = checker.getNonNullableType(type);
  const members = defined.isUnion() ? defined.types : [defined];
  // TypeScript lists numbers in the order in which it first met them anywhere.
  return members.every((member) => member.isNumberLiteral())
    ? members.toSorted((first, second) => first.value - second.value)
    : members;
}

/** What an attribute's text can be: its choices, and `boolean`, `number` or `string`. */
function valuesOf(type) {
  const values = membersOf(type).map((member) => {
    if (member.isStringLiteral()) return `'${member.value}'`;
    if (member.isNumberLiteral()) return `${member.value}`;
    if (member.flags & ts.TypeFlags.BooleanLike) return 'boolean';
    return member.flags & ts.TypeFlags.NumberLike ? 'number' : 'string';
  });
  return [...new Set(values)].join(' | ');
}

/** The analyser copies type names such as `Theme`. Editors and plugins need the values behind them. */
export function describeValues(declaration) {
  const module = checker.getSymbolAtLocation(
    program.getSourceFile(join(ROOT, ELEMENTS[declaration.tagName].path)),
  );
  const exported = checker.getExportsOfModule(module).find(({ name }) => name === declaration.name);
  const element = checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(exported));
  for (const attribute of declaration.attributes.filter(({ fieldName }) => fieldName)) {
    attribute.type = {
      text: valuesOf(checker.getTypeOfSymbol(element.getProperty(attribute.fieldName))),
    };
  }
}
