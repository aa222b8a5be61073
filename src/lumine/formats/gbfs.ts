import { decodeText } from '../../core/text.js';
import { MAX_ENTRIES } from './limits.js';
import { hasSignature, Reader, type Bytes } from './reader.js';

const SIGNATURE = 'PinEightGBFS\r\n\x1a\n';
const ENTRY_BYTES = 32;
const NAME_BYTES = 24;

/** The files of a GBFS archive by name. Their bytes are views of the archive's, not copies. */
export function readGbfs(source: Bytes): Map<string, Uint8Array> {
  const file = new Reader(source, 'bad-archive', 'GBFS');
  if (!hasSignature(file.bytes, SIGNATURE)) file.fail('does not start with PinEightGBFS');
  const [directory, count] = [file.little(20, 2), file.little(22, 2)];
  if (count > MAX_ENTRIES) file.fail(`has more than ${MAX_ENTRIES} entries`);
  const files = new Map<string, Uint8Array>();
  for (let at = directory; at < directory + count * ENTRY_BYTES; at += ENTRY_BYTES) {
    const padded = file.slice(at, NAME_BYTES);
    const name = decodeText(padded.includes(0) ? padded.subarray(0, padded.indexOf(0)) : padded);
    files.set(
      name,
      file.slice(file.little(at + NAME_BYTES + 4, 4), file.little(at + NAME_BYTES, 4)),
    );
  }
  return files;
}
