export const marblesIcons = {
  levels: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  profiles: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-8 15-8 16 0',
  levelsets: 'M3 5h7l2 3h9v11H3z',
  next: 'M8 8a4 4 0 100 8 4 4 0 000-8M16 7l5 5-5 5',
  arrow: 'M5 12h13M12 6l6 6-6 6',
  gate: 'M0 2h24M0 22h24M6 7l5 5-5 5M13 7l5 5-5 5',
  crumbling: 'M7 0l2 5-4 3M24 8l-5 2 1 5M15 24l1-4-3-1M0 17l5-1 1 4',
  chevron: 'M9 6l6 6-6 6',
};
