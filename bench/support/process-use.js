import { readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

/** Of all the process's threads, from Linux's accounts. */
export function cpuSeconds(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(11);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}

export function peakMegabytes(pid) {
  return Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024);
}
