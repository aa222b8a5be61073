/** Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or Latin-1. */
export function decodeText(source: string | Uint8Array | ArrayBuffer): string {
  const text = typeof source === 'string' ? source : decodeBytes(new Uint8Array(source));
  return text.replace(/^\uFEFF+/, '').replace(/\r+\n|\r/g, '\n');
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = utf16Encoding(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Without a mark, UTF-16 shows by the zero half of its first letter. */
function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}
