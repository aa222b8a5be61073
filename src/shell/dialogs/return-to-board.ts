/**
 * Orca notices the focus coming back from a dialog only within an `application`, but is silent on
 * the Tab that leaves one. So the board is one from a dialog's opening until it is next left.
 */
export function prepareReturnToBoard(root: ShadowRoot, title: string): void {
  const board = root.querySelector<HTMLElement>('.stage > .board');
  if (!board || board.role) return;
  const left = new AbortController();
  const noteLeaving = ({ relatedTarget }: FocusEvent): void => {
    if (board.contains(relatedTarget as Node | null) || root.querySelector('dialog[open]')) return;
    board.role = board.ariaLabel = null;
    left.abort();
  };
  board.role = 'application';
  board.ariaLabel = title;
  board.addEventListener('focusout', noteLeaving, left);
}
