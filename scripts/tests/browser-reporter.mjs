import { resultLine } from './results.mjs';

function linesOf({ name, tests, suites }) {
  const statusOf = ({ skipped, passed }) => (skipped ? 'skipped' : passed ? 'passed' : 'failed');
  return [
    ...tests.map((test) => resultLine(statusOf(test), `${name}: ${test.name}`)),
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
