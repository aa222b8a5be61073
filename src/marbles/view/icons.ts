export const marblesIcons = {
  next: 'M8 8a4 4 0 100 8 4 4 0 000-8M16 7l5 5-5 5',
  arrow: 'M5 12h13M12 6l6 6-6 6',
  gate: 'M0 2h24M0 22h24M6 7l5 5-5 5M13 7l5 5-5 5',
  crumbling: 'M7 0l2 5-4 3M24 8l-5 2 1 5M15 24l1-4-3-1M0 17l5-1 1 4',
};
