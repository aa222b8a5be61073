export const MEGABYTE = 1_000_000;
export const MAX_FILE_BYTES = 32 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 64 * MEGABYTE;
export const MAX_ENTRIES = 1000;
export const MAX_PICTURE_SIDE = 4096;
export const MAX_LSPEC_BYTES = 64_000;
