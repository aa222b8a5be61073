// The list of Parlour's own games. After a change here or in a manifest, run `npm run manifest`.
import { manifest as freecell } from './cards/manifests/freecell.js';
import { manifest as hearts } from './cards/manifests/hearts.js';
import { manifest as klondike } from './cards/manifests/klondike.js';
import { manifest as memory } from './cards/manifests/memory.js';
import { manifest as pyramid } from './cards/manifests/pyramid.js';
import { offer as sandbox } from './cards/manifests/sandbox.js';
import { manifest as spider } from './cards/manifests/spider.js';
import { manifest as tripeaks } from './cards/manifests/tripeaks.js';
import type { BuiltInManifest, Offer } from './core/manifest.js';
import { offer as lumine } from './lumine/chooser/manifest.js';
import { manifest as blocks } from './lumine/left/manifest.js';
import { manifest as mines } from './lumine/right/manifest.js';
import { manifest as marbles } from './marbles/manifest.js';
import { manifest as qombi } from './qombi/manifest.js';
import { manifest as quimbee } from './quimbee/manifest.js';
import { manifest as sudoku } from './sudoku/manifest.js';

export const MANIFESTS: BuiltInManifest[] = [
  qombi,
  quimbee,
  blocks,
  mines,
  marbles,
  klondike,
  freecell,
  spider,
  hearts,
  pyramid,
  tripeaks,
  memory,
  sudoku,
];

/** The last two have no daily game. */
export const OFFERS: Offer[] = [...MANIFESTS, lumine, sandbox];
