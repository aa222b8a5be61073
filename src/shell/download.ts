import { ParlourError } from '../core/errors.js';

/** Fetches a file of the host's, and stops reading as soon as it is over `maxBytes`. */
export async function download(url: string, maxBytes: number): Promise<Uint8Array> {
  const fail = (cause: string): never => {
    throw new ParlourError('download-failed', `${url} could not be loaded: ${cause}.`);
  };
  const response = await fetch(url).catch(() => fail('no answer, or the page may not read it'));
  if (!response.ok) fail(`the server answered ${response.status}`);
  const reader = response.body?.getReader();
  const pieces: BlobPart[] = [];
  let size = 0;
  while (reader) {
    const { value } = await reader.read().catch(() => fail('the transfer broke off'));
    if (!value) break;
    size += value.length;
    if (size > maxBytes) {
      void reader.cancel();
      fail(`it is larger than ${maxBytes / 1_000_000} MB`);
    }
    pieces.push(value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
