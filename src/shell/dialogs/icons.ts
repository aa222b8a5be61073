/** Icons that only late-loaded parts use. */
export const dialogIcons = {
  flame:
    'M12 2.5c.5 4.5 6.5 6.5 6.5 12.5a6.5 6.5 0 01-13 0c0-2.5 1.2-4 2.5-5.5.5 1.5 1 2 2 2.5 0-3.5 0-6.5 2-9.5z',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  replay: 'M12 3a9 9 0 100 18 9 9 0 000-18M10 8.5v7l6-3.5z',
  result: 'M6 21V4h12l-3 4 3 4H6',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  statistics: 'M5 20v-7M12 20V4M19 20V9',
  stepBack: 'M6 6v12M18 6v12l-8-6z',
  stepForward: 'M18 6v12M6 6v12l8-6z',
};
