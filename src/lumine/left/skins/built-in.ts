import { BUILT_IN_BPMS } from '../../rules/left/pace.js';
import { glowLook } from '../view/glow-look.js';
import type { Palette } from '../view/glow-tiles.js';
import type { Skin } from './skin.js';

export const PALETTES = {
  harbour: { light: '#ffd98a', dark: '#12307a', rim: '#4f9dff', bar: '#9ff0ff' },
  neon: { light: '#9dfcf4', dark: '#5c0c5e', rim: '#ff4fd2', bar: '#fff38a' },
  fern: { light: '#eeffb0', dark: '#06453a', rim: '#1fbf8f', bar: '#ffd3a1' },
  ember: { light: '#fff0e0', dark: '#6b1208', rim: '#ff5f2e', bar: '#ffd45e' },
  aurora: { light: '#c9ffe6', dark: '#2f1a80', rim: '#9b7dff', bar: '#ffc2ee' },
} satisfies Record<string, Palette>;

export const BUILT_IN_SKINS: Skin[] = Object.entries(PALETTES).map(([id, palette], index) => ({
  id,
  bpm: BUILT_IN_BPMS[index],
  look: (width, height) => glowLook(palette, width, height),
}));
