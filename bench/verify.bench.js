// The CPU time that `verify` takes on the costliest legal records that we can make.
import { verify } from '../dist/rules.js';
import { COSTLY_RECORDS } from '../test/support/costly-records.js';

function answerTo(record) {
  try {
    return verify(record).outcome;
  } catch (error) {
    return error.message;
  }
}

console.table(
  Object.entries(COSTLY_RECORDS).map(([name, make]) => {
    const record = JSON.parse(JSON.stringify(make()));
    const start = process.cpuUsage();
    const answer = answerTo(record);
    const { user, system } = process.cpuUsage(start);
    return { name, 'CPU, ms': Math.round((user + system) / 1000), answer };
  }),
);
