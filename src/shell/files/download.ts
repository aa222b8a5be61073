import { ParlourError } from '../../core/errors.js';

/** How long a server may send nothing. */
const PATIENCE_SECONDS = 15;

/** Fetches a file of the host's, and stops reading as soon as it is over `maxBytes`. */
export async function download(url: string, maxBytes: number): Promise<Uint8Array> {
  const silence = new AbortController();
  const fail = (cause: string): never => {
    const reason = silence.signal.aborted
      ? `the server sent nothing for ${PATIENCE_SECONDS} s`
      : cause;
    silence.abort();
    throw new ParlourError('download-failed', `${url} could not be loaded: ${reason}.`);
  };
  const patiently = <Step>(step: Promise<Step>, cause: string): Promise<Step> => {
    const timer = setTimeout(() => silence.abort(), PATIENCE_SECONDS * 1000);
    return step.finally(() => clearTimeout(timer)).catch(() => fail(cause));
  };
  // A host that sends no `Cache-Control` would have an edited file kept for days. Without a network, the kept one will do.
  const asking = fetch(url, { signal: silence.signal, cache: 'no-cache' }).catch(() =>
    fetch(url, silence),
  );
  const response = await patiently(asking, 'no answer, or the page may not read it');
  if (!response.ok) fail(`the server answered ${response.status}`);
  const reader = response.body?.getReader();
  const pieces: BlobPart[] = [];
  let size = 0;
  while (reader) {
    const { value } = await patiently(reader.read(), 'the transfer broke off');
    if (!value) break;
    size += value.length;
    if (size > maxBytes) fail(`it is larger than ${maxBytes / 1_000_000} MB`);
    pieces.push(value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
