/** A room's id is all that it takes to enter, and so stays out of the log. */
export function requestLine(method: string, path: string, status: number, start: number): string {
  const shown = encodeURI(path.slice(0, 200).toWellFormed()).replace(/(\/rooms\/.*-).*$/, '$1…');
  const time = Math.round(performance.now() - start);
  return `${new Date().toISOString()} ${method} ${shown} ${status} ${time}ms`;
}
