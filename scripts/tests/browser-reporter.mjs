import { resultLine } from './results.mjs';

function linesOf({ name, tests, suites }) {
  const statusOf = ({ skipped, passed }) => (skipped ? 'skipped' : passed ? 'passed' : 'failed');
  // The others were left out by `PARLOUR_GREP`, or their page has failed as a whole.
  const met = tests.filter(({ skipped, passed, error }) => skipped || passed || error);
  return [
    ...met.map((test) => resultLine(statusOf(test), `${name}: ${test.name}`)),
    ...suites.flatMap(linesOf),
  ];
}

export function browserReporter() {
  return {
    stop({ sessions }) {
      const suites = sessions.flatMap(({ testResults }) => testResults ?? []);
      process.stdout.write(suites.flatMap(linesOf).join(''));
    },
  };
}
