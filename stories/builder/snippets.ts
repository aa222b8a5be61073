import firstLoads from 'parlour:first-loads';
import { LEADERBOARD } from '../../integrations/editors/offers.js';
import { camelCase, componentName } from '../../src/frameworks/component-name.js';
import { scriptFor } from '../../src/embed/scripts.js';
import { escapeHtml, markupOf, writtenAttributes } from '../support/attributes.js';
import { USUAL_HEIGHT, type Design } from './design.js';

export interface Snippet {
  name: string;
  /** Where the code goes. */
  help: string;
  /** Whether the code names the folder of Parlour's files. */
  needsFolder?: boolean;
  write(design: Design): string;
}

function declarations(properties: Record<string, string>): string[] {
  return Object.entries(properties).map(([name, value]) => `${name}:${value}`);
}

function unusualHeight({ fixedHeight }: Design): number | undefined {
  return fixedHeight === USUAL_HEIGHT ? undefined : fixedHeight;
}

function looksAndHeight(design: Design): Record<string, string> {
  const height = unusualHeight(design);
  return height ? { ...design.looks, '--parlour-height': `${height}px` } : design.looks;
}

function asEntity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

function styledMarkup(design: Design): string {
  const style = declarations(looksAndHeight(design)).join(';');
  return markupOf(design.offer.tag, { ...design.attributes, style });
}

function pageCode({ offer, attributes, looks, fixedHeight, folder }: Design): string {
  const height = fixedHeight ? [`height:min(${fixedHeight}px,100svh)`] : [];
  const style = ['display:block', ...height, ...declarations(looks)].join(';');
  const files = firstLoads[scriptFor(offer.tag, (name) => attributes[name] || undefined)];
  return [
    `<script src="${escapeHtml(folder)}parlour.js" defer></script>`,
    ...files.map((path) => `<link rel="modulepreload" href="${escapeHtml(folder + path)}">`),
    markupOf(offer.tag, { ...attributes, style }),
  ].join('\n');
}

function shortcode(design: Design): string {
  const [name, game] =
    design.offer === LEADERBOARD ? [design.offer.tag] : ['parlour', design.offer.name];
  // The plugin's settings name the server.
  const code = markupOf(name, { game, ...design.options, server: undefined })
    .replace(/[[\]]/g, asEntity)
    .replace(/^<(.*)><\/[\w-]+>$/s, '[$1]');
  const styles = declarations(looksAndHeight(design));
  return styles.length
    ? `${code}\n\n/* Additional CSS */\n${design.offer.tag} { ${styles.join('; ')} }`
    : code;
}

function frameAddress(design: Design): string {
  const { offer, attributes, looks, folder } = design;
  const game = offer.isAlwaysDaily ? offer.name : offer.tag;
  const query = new URLSearchParams([
    ...(offer === LEADERBOARD ? [['game', game]] : []),
    ...writtenAttributes({
      game: offer === LEADERBOARD ? undefined : game,
      ...attributes,
      height: unusualHeight(design),
    }),
    ...Object.entries(looks),
  ]);
  return `${folder}embed.html?${query}`;
}

function frameCode(design: Design): string {
  const { offer, fixedHeight, folder } = design;
  const frame = `<iframe src="${escapeHtml(frameAddress(design))}" title="${escapeHtml(offer.title)}"
  allow="fullscreen; web-share; clipboard-write" style="width:100%;height:${fixedHeight ?? USUAL_HEIGHT}px;border:0"></iframe>`;
  const sizer = `<script src="${escapeHtml(folder)}parlour-frame.js" defer></script>`;
  return fixedHeight ? frame : `${frame}\n${sizer}`;
}

function reactCode(design: Design): string {
  const { tag } = design.offer;
  const properties = looksAndHeight(design);
  const style = Object.keys(properties).length
    ? ` style={${JSON.stringify(properties)} as React.CSSProperties}`
    : '';
  const props = writtenAttributes(design.attributes).map(
    ([name, value]) => ` ${camelCase(name)}${value && `="${escapeHtml(value)}"`}`,
  );
  return `import { ${componentName(tag)} } from 'parlour-elements/react/${tag}';

export function Game() {
  return <${componentName(tag)}${props.join('')}${style} />;
}`;
}

function componentCode({ offer }: Design, setup: string, markup: string): string {
  return `<script${setup} lang="ts">\n  import 'parlour-elements/${offer.tag}';\n</script>\n\n${markup}`;
}

function vueCode(design: Design): string {
  return componentCode(design, ' setup', `<template>\n  ${styledMarkup(design)}\n</template>`);
}

/** Svelte would read the `{card}` of an address as an expression. */
function svelteCode(design: Design): string {
  return componentCode(design, '', styledMarkup(design).replace(/[{}]/g, asEntity));
}

const FOR_DEVELOPERS = 'For your developer: a component that needs the package parlour-elements.';

export const SNIPPETS: Snippet[] = [
  {
    name: 'HTML',
    help: 'Paste this into your page, where the game should be. The “link” lines make it start sooner, and hold until Parlour is upgraded. It plays without them too.',
    needsFolder: true,
    write: pageCode,
  },
  {
    name: 'WordPress',
    help: 'With the Parlour plugin, paste the line in square brackets into a post. Anything below it goes into your theme’s Additional CSS.',
    write: shortcode,
  },
  {
    name: 'Iframe',
    help: 'For site builders with an “embed” box that takes no other code. With a server, the files must be that server’s.',
    needsFolder: true,
    write: frameCode,
  },
  { name: 'React', help: FOR_DEVELOPERS, write: reactCode },
  { name: 'Vue', help: FOR_DEVELOPERS, write: vueCode },
  { name: 'Svelte', help: FOR_DEVELOPERS, write: svelteCode },
];
