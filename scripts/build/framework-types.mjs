import { reactComponent } from './react-components.mjs';
import { manifestElements } from './manifest-elements.mjs';
import { plainFiles } from './plain-files.mjs';

const IMPORTS = `import type { ParlourAttributes, ParlourEvents, ParlourSwitches } from './attributes.js';
`;

/** Templates also write numbers and switches as text. */
function typeOfAttribute({ type }) {
  return type.text
    .replace('boolean', "boolean | '' | 'on' | 'off' | 'true' | 'false'")
    .replace('number', 'number | `${number}`')
    .replace(/(?<=^| )\d+(?=$| )/g, "$& | '$&'")
    .replace('string', '(string & {})');
}

function attributesOf({ tagName, attributes, members }) {
  const line = (name, description, type) => `    /** ${description} */\n    '${name}'?: ${type};`;
  const property = (name) => `HTMLElementTagNameMap['${tagName}']['${name}']`;
  const written = attributes.map((attribute) => {
    const types = [
      typeOfAttribute(attribute),
      ...(attribute.fieldName ? [property(attribute.fieldName)] : []),
    ];
    return line(attribute.name, attribute.description, types.join(' | '));
  });
  const propertiesOnly = members
    .filter((member) => member.kind === 'field' && !member.readonly && !member.static)
    .filter((member) => !attributes.some(({ name }) => name === member.name))
    .map(({ name, description }) => line(name, description, property(name)));
  return `  '${tagName}': {\n${[...written, ...propertiesOnly].join('\n')}\n  };`;
}

/** The switches that are not off when they are left out. */
function switchesOf({ tagName, attributes }) {
  const names = attributes.filter(
    ({ kinds, default: fallback }) => kinds.includes('boolean') && fallback !== 'false',
  );
  return `  '${tagName}': ${names.map(({ name }) => `'${name}'`).join(' | ') || 'never'};`;
}

function eventsOf({ tagName, events, members }) {
  const own = events
    .filter(({ name }) => !/^game-(?!open)/.test(name))
    .map(({ name }) => `'${name}'`);
  const more = own.length ? ` & Pick<GlobalEventHandlersEventMap, ${own.join(' | ')}>` : '';
  if (!members.some(({ name }) => name === 'record')) return `  '${tagName}': GameEventMap${more};`;
  return `  '${tagName}': EventsOf<HTMLElementTagNameMap['${tagName}']['record']>${more};`;
}

function declarations(elements) {
  const each = (type) => `type Elements = { [Tag in keyof ParlourAttributes]: ${type}<Tag> };`;
  const listeners = (prefix) =>
    `{ [Type in keyof ParlourEvents[Tag] & string as \`${prefix}\${Type}\`]?: (event: ParlourEvents[Tag][Type]) => void }`;
  return {
    attributes: `import type { GameEventMap, GameRecord } from '../index.js';
import type { GameElementClass } from '../kit.js';
type EventsOf<Record> = Record extends GameRecord<infer Config, infer Move> ? GameEventMap<Config, Move> : never;
type Tags = HTMLElementTagNameMap;
type BuiltIn = ${elements.map(({ tagName }) => `'${tagName}'`).join(' | ')};
/** An author's games, once \`HTMLElementTagNameMap\` names them. */
type OwnTag = { [Tag in Exclude<keyof Tags, BuiltIn>]: 'puzzles' | 'legalMoves' extends keyof Tags[Tag] ? Tag : never }[Exclude<keyof Tags, BuiltIn>];
type Written<Value> = Value | (Value extends boolean ? '' | 'on' | 'off' : Value extends number ? \`\${Value}\` : never);
type Options<Tag extends OwnTag> = { [Name in Exclude<keyof Tags[Tag], keyof KitElement>]?: Written<Tags[Tag][Name]> };
type KitElement = InstanceType<GameElementClass<object, unknown, { type: string }>>;
type OwnAttributes = { [Tag in OwnTag]: Omit<ParlourAttributes['sudoku-grid'], 'difficulty' | 'givens'> & Options<Tag> };
type OwnEvents = { [Tag in OwnTag]: EventsOf<Tags[Tag][keyof Tags[Tag] & 'record']> };
type OwnSwitches = { [Tag in OwnTag]: 'persist' | { [Name in keyof Options<Tag>]-?: boolean extends Options<Tag>[Name] ? Name : never }[keyof Options<Tag>] };
/** What each tag takes, for any JSX or template language. */
export interface ParlourAttributes extends OwnAttributes {
${elements.map(attributesOf).join('\n')}
}
/** The events of each tag, with its own moves and records. */
export interface ParlourEvents extends OwnEvents {
${elements.map(eventsOf).join('\n')}
}
/** The switches of each tag for which leaving the attribute out is not the same as \`off\`. */
export interface ParlourSwitches extends OwnSwitches {
${elements.map(switchesOf).join('\n')}
}`,
    react: `${IMPORTS}import type { DetailedHTMLProps, HTMLAttributes } from 'react';
/** React writes no attribute for \`false\` on a server, or before the element is defined. Write \`"off"\`. */
type Written<Tag extends keyof ParlourAttributes> = {
  [Name in keyof ParlourAttributes[Tag]]: Name extends ParlourSwitches[Tag] ? Exclude<ParlourAttributes[Tag][Name], false> : ParlourAttributes[Tag][Name];
};
type Properties<Tag extends keyof ParlourAttributes> = Written<Tag> &
  DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Tag]>, HTMLElementTagNameMap[Tag]> &
  // On a page that a server has rendered, React never adds such a listener.
  { [Type in keyof ParlourEvents[Tag] & string as \`on\${Type}\`]?: \`Use the component in parlour-elements/react/\${Tag}, or addEventListener.\` };
${each('Properties')}
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}`,
    vue: `${IMPORTS}import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
/** Vue sets a switch that it is given as \`undefined\` to false, not to its default. */
type Defined<Tag extends keyof ParlourAttributes, Given> = Required<Pick<ParlourAttributes[Tag], keyof Given & ParlourSwitches[Tag] & keyof ParlourAttributes[Tag]>>;
type Game<Tag extends keyof ParlourAttributes> = new <Given = object>(given: Given) => HTMLElementTagNameMap[Tag] & {
  $props: ParlourAttributes[Tag] & Defined<Tag, Given> & HTMLAttributes & PublicProps;
  $emit: EmitFn<{ [Type in keyof ParlourEvents[Tag] & string]: (event: ParlourEvents[Tag][Type]) => void }>;
};
${each('Game')}
declare module 'vue' {
  interface GlobalComponents extends Elements {}
}`,
    svelte: `${IMPORTS}import type { HTMLAttributes } from 'svelte/elements';
type Properties<Tag extends keyof ParlourAttributes> = ParlourAttributes[Tag] &
  HTMLAttributes<HTMLElementTagNameMap[Tag]> &
  ${listeners('on')} &
  ${listeners('on:')};
${each('Properties')}
declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Elements {}
}`,
  };
}

function completionData(elements) {
  const brief = ({ name, description }) => ({ name, description });
  const properties = new Map(
    elements.flatMap(({ cssProperties }) => cssProperties.map((item) => [item.name, brief(item)])),
  );
  const tags = (describe) =>
    elements.map(({ tagName, description, attributes }) => ({
      name: tagName,
      description,
      attributes: attributes.map((attribute) => ({ ...brief(attribute), ...describe(attribute) })),
    }));
  return {
    'html-data': {
      version: 1.1,
      tags: tags(({ choices }) => ({ values: choices.map((name) => ({ name })) })),
    },
    'css-data': { version: 1.1, properties: [...properties.values()] },
    'web-types': {
      name: 'parlour-elements',
      version: '1',
      'js-types-syntax': 'typescript',
      contributions: {
        html: { elements: tags(({ type }) => ({ value: { type: type.text } })) },
        css: { properties: [...properties.values()] },
      },
    },
  };
}

/** Writes types for templates and completion data for editors, all from the manifest. */
export function frameworkTypes() {
  const elements = manifestElements();
  const files = [
    ...Object.entries(declarations(elements)).flatMap(([name, text]) => [
      [`frameworks/${name}.d.ts`, `${text}\n`],
      [`frameworks/${name}.js`, 'export {};\n'],
    ]),
    ...elements.flatMap(reactComponent),
    ...Object.entries(completionData(elements)).map(([name, data]) => [
      `frameworks/${name}.json`,
      JSON.stringify(data, null, 2),
    ]),
  ];
  return plainFiles(() => Object.fromEntries(files));
}
