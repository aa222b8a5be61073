export const editorIcons = {
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  redo: 'M15 5l5 5-5 5M20 10H9.5a4.5 4.5 0 000 9H12',
  file: 'M6 3h8l4 4v14H6zM12 10v7M9 14l3 3 3-3',
  add: 'M12 5v14M5 12h14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  earlier: 'M15 6l-6 6 6 6',
  later: 'M9 6l6 6-6 6',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};
