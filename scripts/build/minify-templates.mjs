import { transformSync } from 'esbuild';

function* taggedTemplates(node) {
  if (node?.type === 'TaggedTemplateExpression') yield node;
  for (const child of Object.values(node ?? {})) {
    if (typeof child === 'object') yield* taggedTemplates(child);
  }
}

/** Runs of white space become one space, never none, so that the page looks as it does unbuilt. */
function minify(tag, text, isWhole) {
  if (tag === 'css' && isWhole && !text.includes('\\')) {
    return transformSync(text, { loader: 'css', minify: true, charset: 'utf8' })
      .code.trim()
      .replace(/([:,]) /g, '$1');
  }
  const line = text.replace(/\s*\n\s*/g, ' ');
  if (tag !== 'css') return line.replace(/ >/g, '>');
  return line.replace(/\/\*.*?\*\//g, '').replace(/ *([{};]) *|([:,]) /g, '$1$2');
}

/** Shrinks Lit's `css`, `html` and `svg` templates, which a script minifier leaves alone. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (!id.endsWith('.ts')) return null;
      const edits = [...taggedTemplates(this.parse(code))]
        .filter(({ tag }) => ['css', 'html', 'svg'].includes(tag.name))
        .flatMap(({ tag, quasi: { quasis } }) =>
          quasis.map(({ start, end }) => ({
            start,
            end,
            text: minify(tag.name, code.slice(start, end), quasis.length === 1),
          })),
        )
        .sort((first, second) => second.start - first.start);
      return edits.reduce(
        (rest, { start, end, text }) => rest.slice(0, start) + text + rest.slice(end),
        code,
      );
    },
  };
}
