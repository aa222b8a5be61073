import { escapeHtml, markupOf, writtenAttributes, type Attributes } from '../support/attributes.js';

export interface Design {
  tag: string;
  attributes: Attributes;
  /** CSS properties, by name. */
  colours: Record<string, string>;
  /** The URL of the folder with `parlour.js`, ending in a slash. */
  folder: string;
}

function declarations({ colours }: Design): string[] {
  return Object.entries(colours).map(([name, colour]) => `${name}:${colour}`);
}

function withColours(design: Design): string {
  return markupOf(design.tag, { ...design.attributes, style: declarations(design).join(';') });
}

function pageCode(design: Design): string {
  const style = ['display:block', 'height:640px', ...declarations(design)].join(';');
  return `<script src="${escapeHtml(design.folder)}parlour.js" defer></script>
${markupOf(design.tag, { ...design.attributes, style })}`;
}

function shortcode(design: Design): string {
  const { game = design.tag, ...attributes } = design.attributes;
  const code = markupOf('parlour', { game, ...attributes })
    .replace(/[[\]]/g, (bracket) => `&#${bracket.charCodeAt(0)};`)
    .replace(/^<(.*)><\/parlour>$/s, '[$1]');
  const colours = declarations(design);
  return colours.length
    ? `${code}\n\n/* Additional CSS */\n${design.tag} { ${colours.join('; ')} }`
    : code;
}

function frameCode({ tag, attributes, colours, folder }: Design): string {
  const { game = tag, ...rest } = attributes;
  const query = new URLSearchParams([
    ...writtenAttributes({ game, ...rest }),
    ...Object.entries(colours),
  ]);
  return `<iframe src="${escapeHtml(`${folder}embed.html?${query}`)}" title="Game"
  allow="fullscreen; web-share; clipboard-write" style="width:100%;height:640px;border:0"></iframe>`;
}

function reactCode({ tag, attributes, colours }: Design): string {
  const style = Object.keys(colours).length
    ? ` style={${JSON.stringify(colours)} as React.CSSProperties}`
    : '';
  return `import 'parlour-elements/${tag}';

export function Game() {
  return ${markupOf(tag, attributes).replace(`></${tag}>`, `${style} />`)};
}`;
}

function componentCode(design: Design, setup: string, markup: string): string {
  return `<script${setup} lang="ts">\n  import 'parlour-elements/${design.tag}';\n</script>\n\n${markup}`;
}

export const SNIPPETS: Record<string, (design: Design) => string> = {
  HTML: pageCode,
  WordPress: shortcode,
  Iframe: frameCode,
  React: reactCode,
  Vue: (design) =>
    componentCode(design, ' setup', `<template>\n  ${withColours(design)}\n</template>`),
  Svelte: (design) => componentCode(design, '', withColours(design)),
};
