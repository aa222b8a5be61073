const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
const ROUNDS = 20;

function mix(words: Int32Array, sum: number, addend: number, mixed: number, bits: number): void {
  const word = words[mixed] ^ (words[sum] += words[addend]);
  words[mixed] = (word << bits) | (word >>> (32 - bits));
}

/** A block of ChaCha20, as in RFC 8439. `input` is eight words of key, the counter, and three of nonce. */
export function chachaBlock(input: number[]): number[] {
  const start = [...CONSTANTS, ...input];
  const words = new Int32Array(start);
  for (let round = 0; round < ROUNDS; round++) {
    // Odd rounds go along the diagonals.
    const slant = round % 2;
    for (let first = 0; first < 4; first++) {
      const second = 4 + ((first + slant) % 4);
      const third = 8 + ((first + 2 * slant) % 4);
      const fourth = 12 + ((first + 3 * slant) % 4);
      mix(words, first, second, fourth, 16);
      mix(words, third, fourth, second, 12);
      mix(words, first, second, fourth, 8);
      mix(words, third, fourth, second, 7);
    }
  }
  return start.map((word, index) => (word + words[index]) >>> 0);
}
