// Both test runners tell of each test in a marked line of their output.
const MARK = 'parlour-result ';
const LINES = new RegExp(`${MARK}(.*)\\n`, 'g');

/** `status` is `passed`, `failed` or `skipped`. */
export function resultLine(status, title) {
  return `${MARK}${JSON.stringify({ status, title })}\n`;
}

export function splitResults(output) {
  const results = [...output.matchAll(LINES)].map(([, json]) => JSON.parse(json));
  return { results, rest: output.replace(LINES, '') };
}
