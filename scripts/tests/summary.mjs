import { BROWSER_NAMES, chosenBrowsers } from '../browsers/find.mjs';

function list(heading, lines) {
  if (lines.length) console.log(`\n${heading}\n${lines.map((line) => `  ${line}`).join('\n')}`);
}

/** Prints what failed and what was left out, and then the counts. Gives whether all is well. */
export function summarise(results) {
  const named = (wanted) =>
    results.filter(({ status }) => status === wanted).map(({ job, title }) => `${job}: ${title}`);
  const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map(named);
  const engines = BROWSER_NAMES.filter((name) => !chosenBrowsers().includes(name));
  list('Skipped', skipped);
  list('Not run', [
    ...(engines.length ? [`${engines.join(' and ')}, which PARLOUR_BROWSERS can name`] : []),
    'the long repetitions of npm run soak',
  ]);
  list('Failed', failed);
  console.log(`\n${passed.length} passed, ${failed.length} failed, ${skipped.length} skipped`);
  return passed.length > 0 && !failed.length;
}
