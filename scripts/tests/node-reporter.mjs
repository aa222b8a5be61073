import { resultLine } from './results.mjs';

export default async function* nodeReporter(events) {
  for await (const { type, data } of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const { name, skip, details } = data;
    if (skip) yield resultLine('skipped', skip === true ? name : `${name} (${skip})`);
    else if (details.type !== 'suite')
      yield resultLine(type === 'test:pass' ? 'passed' : 'failed', name);
  }
}
