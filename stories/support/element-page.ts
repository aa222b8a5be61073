// An element's page: how to get it, a live example, and all that `custom-elements.json` says of it.
import {
  Controls,
  DocsPage,
  Markdown,
  Primary,
  Stories,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { createElement, Fragment, type ReactElement } from 'react';
import { componentName } from '../../src/frameworks/component-name.js';
import { entryOf, isPackaged, LISTS, type ElementEntry, type Item } from './manifest.js';

const cell = (text = ''): string => text.replaceAll('|', '\\|').replace(/\s+/g, ' ');
const code = (text?: string): string => (text ? `\`${cell(text)}\`` : '');

function nameOf({ name, kind, parameters = [], static: isStatic }: Item): string {
  const call = kind === 'method' ? `(${parameters.map((one) => one.name).join(', ')})` : '';
  return `${isStatic ? 'static ' : ''}${name}${call}`;
}

function tableOf(items: Item[] = []): string {
  const columns = Object.entries({
    Name: (item: Item) => code(nameOf(item)),
    Description: (item: Item) => cell(item.description),
    Type: (item: Item) => code((item.type ?? item.return?.type)?.text),
    Default: (item: Item) => code(item.default),
  }).filter(([, textOf]) => items.some(textOf));
  const rows = [
    columns.map(([heading]) => heading),
    columns.map(() => '---'),
    ...items.map((item) => columns.map(([, textOf]) => textOf(item))),
  ];
  return items.length ? rows.map((row) => `| ${row.join(' | ')} |`).join('\n') : 'None.';
}

function tablesOf(entry: ElementEntry): string {
  return Object.entries(LISTS)
    .map(([list, heading]) => `## ${heading}\n\n${tableOf(entry[list as keyof typeof LISTS])}`)
    .join('\n\n');
}

function importsOf(tag: string, example?: string): string {
  if (!isPackaged(tag)) return `import './${example}'; // your copy of examples/${example}`;
  return `import 'parlour-elements/${tag}'; // or, in React:
import { ${componentName(tag)} } from 'parlour-elements/react/${tag}';`;
}

function markdown(text: string): ReactElement {
  return createElement(Markdown, { options: { disableParsingRawHTML: true }, children: text });
}

/** A story's `parameters.guide` is the id of its guide, and `parameters.example` its file, if the package lacks it. */
export function ElementPage(): ReactElement {
  const { component: tag, parameters } = useOf('meta', ['meta']).preparedMeta;
  if (!tag) return createElement(DocsPage);
  const entry = entryOf(tag);
  const guide = `[Read its guide](?path=/docs/${parameters.guide}--docs).`;
  return createElement(
    Fragment,
    null,
    createElement(Title),
    markdown(`${entry.description} ${guide}\n\n~~~js\n${importsOf(tag, parameters.example)}\n~~~`),
    createElement(Primary),
    createElement(
      'details',
      { style: { marginBottom: 32 } },
      createElement('summary', null, 'Try its attributes'),
      createElement(Controls),
    ),
    markdown(tablesOf(entry)),
    createElement(Stories, { includePrimary: false }),
  );
}
