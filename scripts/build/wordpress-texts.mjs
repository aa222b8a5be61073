import { po } from 'gettext-parser';

const CALL =
  /(?:\/\* (translators: [^\n]*) \*\/\n[^\n]*?)?__\(\s*'((?:[^'\\]|\\.)*)',\s*'parlour',?\s*\)/g;
const HEADERS = {
  'Project-Id-Version': 'Parlour',
  'Content-Type': 'text/plain; charset=UTF-8',
  'X-Domain': 'parlour',
};

function textsOfBlock({ title, description, keywords = [] }) {
  return [
    { msgctxt: 'block title', msgid: title },
    { msgctxt: 'block description', msgid: description },
    ...keywords.map((msgid) => ({ msgctxt: 'block keyword', msgid })),
  ];
}

function textsIn(path, source) {
  if (path.endsWith('block.json')) return textsOfBlock(JSON.parse(source));
  const header = [...source.matchAll(/^ \* Description: (.*)/gm)].map(([, msgid]) => ({ msgid }));
  const calls = [...source.matchAll(CALL)].map(([, note, text]) => ({
    msgid: text.replace(/\\(['\\])/g, '$1'),
    note,
  }));
  return [...header, ...calls];
}

/** The `.pot` file for the plugin's sources. Its references tell WordPress's tools which script needs a text. */
export function translationTemplate(sources) {
  const translations = {};
  for (const [path, bytes] of sources) {
    for (const { msgctxt, msgid, note } of textsIn(path, `${bytes}`)) {
      const context = (translations[msgctxt ?? ''] ??= {});
      const { comments } = (context[msgid] ??= { msgctxt, msgid, comments: { extracted: note } });
      const references = [...(comments.reference?.split('\n') ?? []), path.replace('parlour/', '')];
      comments.reference = [...new Set(references)].join('\n');
    }
  }
  return po.compile({ headers: HEADERS, translations });
}
