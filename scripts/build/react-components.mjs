import { tsImport } from 'tsx/esm/api';
import { ELEMENTS } from './elements.mjs';

const { camelCase, componentName } = await tsImport(
  '../../src/frameworks/component-name.ts',
  import.meta.url,
);

/** An element's entry for React, and its types. */
export function reactComponent({ tagName, description, attributes, members, events }) {
  const [name, { path, className }] = [componentName(tagName), ELEMENTS[tagName]];
  const module = path.replace(/^src(.*)ts$/, '../..$1js');
  const listeners = Object.fromEntries(
    events.map((event) => [camelCase(`on-${event.name}`), event.name]),
  );
  const hasHeight = !['parlour-today', 'parlour-desk'].includes(tagName);
  const script = `'use client';
import { ${className} as Element } from '${module}';
import { componentOf } from '../component.js';

export const ${name} = componentOf('${tagName}', Element, ${JSON.stringify(listeners)}, ${hasHeight});
`;
  const fields = members.filter(
    (member) => member.kind === 'field' && !member.readonly && !member.static,
  );
  const props = [
    ...attributes,
    ...fields.filter((field) => !attributes.some(({ fieldName }) => fieldName === field.name)),
  ];
  const lines = [
    ...props.map(
      (prop) =>
        `/** ${prop.description} */\n  ${camelCase(prop.name)}?: ParlourAttributes['${tagName}']['${prop.name}'];`,
    ),
    ...events.map(
      (event) =>
        `/** ${event.description} */\n  ${camelCase(`on-${event.name}`)}?(event: ParlourEvents['${tagName}']['${event.name}']): void;`,
    ),
  ];
  const types = `import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { ${className} as Element } from '${module}';
import type { ParlourAttributes, ParlourEvents } from '../attributes.js';

export interface ${name}Props extends HTMLAttributes<Element>, RefAttributes<Element> {
  ${lines.join('\n  ')}
}

/** ${description} */
export declare const ${name}: ForwardRefExoticComponent<${name}Props>;
`;
  return [
    [`frameworks/react/${tagName}.js`, script],
    [`frameworks/react/${tagName}.d.ts`, types],
  ];
}
