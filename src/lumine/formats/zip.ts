import { sum } from '../../core/lists.js';
import { crc32, inflate } from './deflate.js';
import { MAX_ENTRIES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MEGABYTE } from './limits.js';
import { hasSignature, Reader, type Bytes } from './reader.js';

const END = 'PK\x05\x06';
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const WIDE_END_LOCATOR = 'PK\x06\x07';
const WIDE_FIELDS = 1;
/** A size or an offset of this value is found in the ZIP64 fields. */
const SEE_WIDE = 0xffffffff;
const METHOD = { stored: 0, deflated: 8 };
const NAMES_IN_UTF8 = 0x800;
const UNICODE_PATH = 0x7075;
/** The format's own code page is 437. These are its letters from 0x80 on. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ';
const DOS_SHARP_S = 0xe1;

interface Entry {
  name: string;
  /** Whether the name is beyond ASCII, in an encoding that the archive does not state. */
  isUnclear: boolean;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

export function isZip(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'PK\x03\x04') || hasSignature(bytes, END);
}

function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const letterOf = (byte: number): string =>
      byte === DOS_SHARP_S ? 'ß' : (DOS_LETTERS[byte - 0x80] ?? String.fromCharCode(byte));
    return Array.from(bytes, letterOf).join('');
  }
}

function findDirectory(file: Reader): { count: number; start: number } {
  const last = file.bytes.length - END_BYTES;
  for (let at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
    if (!hasSignature(file.bytes, END, at)) continue;
    if (!hasSignature(file.bytes, WIDE_END_LOCATOR, at - 20)) {
      return { count: file.little(at + 10, 2), start: file.little(at + 16, 4) };
    }
    const wideEnd = file.little(at - 12, 8);
    return { count: file.little(wideEnd + 32, 8), start: file.little(wideEnd + 48, 8) };
  }
  return file.fail('is cut short, or no ZIP');
}

/** Where the content of an entry's extra field starts. */
function findExtra(file: Reader, kind: number, start: number, end: number): number | undefined {
  for (let at = start; at + 4 <= end; at += 4 + file.little(at + 2, 2)) {
    if (file.little(at, 2) === kind) return at + 4;
  }
  return undefined;
}

/** Some packers add the name in UTF-8, after a version and the checksum of the name that it stands for. */
function readName(
  file: Reader,
  entry: number,
  extra: number,
  end: number,
): Pick<Entry, 'name' | 'isUnclear'> {
  const plain = file.slice(entry + 46, extra - entry - 46);
  const at = findExtra(file, UNICODE_PATH, extra, end);
  if (at && file.little(at + 1, 4) === crc32(plain)) {
    return { name: decodeName(file.slice(at + 5, file.little(at - 2, 2) - 5)), isUnclear: false };
  }
  const isStated = file.little(entry + 8, 2) & NAMES_IN_UTF8;
  return { name: decodeName(plain), isUnclear: !isStated && plain.some((byte) => byte > 0x7f) };
}

function readDirectory(file: Reader): Entry[] {
  const { count, start } = findDirectory(file);
  if (count > MAX_ENTRIES) file.fail(`has more than ${MAX_ENTRIES} entries`);
  let at = start;
  return Array.from({ length: count }, () => {
    if (!hasSignature(file.bytes, 'PK\x01\x02', at)) file.fail('has a damaged directory');
    if (file.byte(at + 8) & 1) file.fail('is locked with a password');
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((field) =>
      file.little(at + field, 2),
    );
    const extra = at + 46 + nameLength;
    const wide = findExtra(file, WIDE_FIELDS, extra, extra + extraLength);
    let wideField = 0;
    const [size, packedSize, offset] = [24, 20, 42].map((field) => {
      const value = file.little(at + field, 4);
      return value === SEE_WIDE
        ? file.little((wide ?? file.fail('has a damaged directory')) + 8 * wideField++, 8)
        : value;
    });
    const entry = {
      ...readName(file, at, extra, extra + extraLength),
      method: file.little(at + 10, 2),
      crc: file.little(at + 16, 4),
      size,
      packedSize,
      offset,
    };
    at = extra + extraLength + commentLength;
    return entry;
  });
}

function unpack(file: Reader, { name, method, crc, size, packedSize, offset }: Entry): Uint8Array {
  if (method !== METHOD.stored && method !== METHOD.deflated) {
    file.fail(`packs ${name} by method ${method}. Only Deflate is supported`);
  }
  const packed = file.slice(
    offset + 30 + file.little(offset + 26, 2) + file.little(offset + 28, 2),
    packedSize,
  );
  const bytes = method === METHOD.stored ? packed : inflate(file, packed, size);
  if (bytes.length !== size || crc32(bytes) !== crc) file.fail(`has a damaged copy of ${name}`);
  return bytes;
}

/** Whether some name may have been misread, since its encoding is not stated. */
export function hasUnclearNames(source: Bytes): boolean {
  return readDirectory(new Reader(source, 'bad-archive', 'ZIP')).some(({ isUnclear }) => isUnclear);
}

/**
 * The files of a ZIP archive by path. fflate unpacks them, but the directory is read here, since
 * its own reader checks neither sizes nor checksums.
 */
export function readZip(source: Bytes): Map<string, Uint8Array> {
  const file = new Reader(source, 'bad-archive', 'ZIP');
  const entries = readDirectory(file).filter(({ name }) => !/[/\\]$/.test(name));
  if (sum(entries.map(({ size }) => size)) > MAX_UNPACKED_BYTES) {
    file.fail(`unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB`);
  }
  if (sum(entries.map(({ packedSize }) => packedSize)) > file.bytes.length)
    file.fail('has a damaged directory');
  const large = entries.find(({ size }) => size > MAX_FILE_BYTES);
  if (large) file.fail(`holds ${large.name}, which is larger than ${MAX_FILE_BYTES / MEGABYTE} MB`);
  return new Map(entries.map((entry) => [entry.name, unpack(file, entry)]));
}
