const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
const ROTATIONS = [16, 12, 8, 7];
const ROUNDS = 20;

/** A block of ChaCha20, as in RFC 8439. `input` is eight words of key, the counter, and three of nonce. */
export function chachaBlock(input: number[]): number[] {
  const start = [...CONSTANTS, ...input];
  const words = Int32Array.from(start);
  for (let round = 0; round < ROUNDS; round++) {
    for (let column = 0; column < 4; column++) {
      // Odd rounds go along the diagonals.
      const at = (row: number): number => 4 * row + ((column + row * (round % 2)) % 4);
      ROTATIONS.forEach((bits, step) => {
        const [sum, addend, mixed] = step % 2 ? [at(2), at(3), at(1)] : [at(0), at(1), at(3)];
        words[sum] += words[addend];
        const word = words[mixed] ^ words[sum];
        words[mixed] = (word << bits) | (word >>> (32 - bits));
      });
    }
  }
  return start.map((word, index) => (word + words[index]) >>> 0);
}
