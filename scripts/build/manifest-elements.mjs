import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.mjs';

/** The elements as `custom-elements.json` describes them. Attributes gain `kinds` and `choices`. */
export function manifestElements() {
  const { modules } = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
  return modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({ ...element, attributes: element.attributes.map(withValues) }));
}

function withValues(attribute) {
  const values = attribute.type.text.split(' | ');
  const isKind = (value) => ['string', 'number', 'boolean'].includes(value);
  const choices = values
    .filter((value) => !isKind(value))
    .map((value) => value.replaceAll("'", ''));
  return { ...attribute, kinds: values.filter(isKind), choices };
}
