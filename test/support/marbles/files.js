import { until } from '../games.js';

const realFetch = window.fetch;

afterEach(() => (window.fetch = realFetch));

/** Answers for the addresses in `files` until the test ends. Gives `files`, to be changed. */
export function serving(files) {
  window.fetch = async (url, options) =>
    url in files ? new Response(files[url]) : realFetch(url, options);
  return files;
}

export async function drop(game, name, text) {
  const send = (type) => {
    const dataTransfer = { types: ['Files'], files: [new File([text], name)] };
    return game.dispatchEvent(
      Object.assign(new Event(type, { cancelable: true }), { dataTransfer }),
    );
  };
  send('dragenter');
  await until(() => !send('dragover'));
  send('drop');
}
