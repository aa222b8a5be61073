// The manual's files as pages of the Storybook, with links that lead from page to page.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path/posix';
import { sanitize } from 'storybook/internal/csf';
import { findFiles } from '../scripts/files.mjs';

const FOLDER = 'stories/guides';
const LINK = /(?<=\]\()(?!https?:|#)([^)#]+)(#[^)]*)?(?=\))/g;
const PICTURE = /\.(jpg|png)$/;
const OF_GAMES = /\/(cards|lumine|marbles|qombi|quimbee|sudoku)\b/;
const OF_PROJECT = /architecture|storage|performance|^[A-Z]+\.md/;

function textOf(path) {
  const text = readFileSync(path, 'utf8');
  return path.endsWith('.md') ? text : `# ${path}\n\n~~~${extname(path).slice(1)}\n${text}~~~\n`;
}

function titleOf(path) {
  if (!path.endsWith('.md')) return `Project/Files/${path.split('/').slice(-2).join(' › ')}`;
  const section = OF_PROJECT.test(path) ? 'Project' : OF_GAMES.test(path) ? 'Games' : 'Guides';
  return `${section}/${/^# (.*)/.exec(textOf(path))[1]}`;
}

/** `linked` is told of each file that a link leads to. */
function pageOf(path, linked) {
  const markdown = textOf(path).replace(LINK, (_, link, anchor = '') => {
    const target = join(dirname(path), link);
    if (PICTURE.test(target)) return basename(target);
    linked(target);
    return `?path=/docs/${sanitize(titleOf(target))}--docs${anchor}`;
  });
  return `import { Markdown, Meta } from '@storybook/addon-docs/blocks';

<Meta title=${JSON.stringify(titleOf(path))} />

<Markdown>{${JSON.stringify(markdown)}}</Markdown>
`;
}

export function writeGuides() {
  const paths = new Set(['README.md', ...findFiles('docs', /\.md$/)]);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const path of paths)
    writeFileSync(
      `${FOLDER}/${sanitize(path)}.mdx`,
      pageOf(path, (target) => paths.add(target)),
    );
}
