import { basename } from 'node:path';
import { findFiles } from '../files.mjs';

const TAGS = 'qombi-game|quimbee-table|lumine-sweeper|marbles-board|card-table';

/** The module that defines each element, by its tag. */
export const ELEMENTS = Object.fromEntries(
  findFiles('src', new RegExp(`^src/\\w+/(${TAGS})\\.ts$`)).map((path) => [
    basename(path, '.ts'),
    path,
  ]),
);
