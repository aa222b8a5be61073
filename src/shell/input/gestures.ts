/** How far a tap may slide. A thumb rolls further than a mouse is nudged. */
const SLIDE_PX = { mouse: 8, thumb: 14 };

/** Whether a pointer has gone too far from where it came down to be a tap. */
export function hasSlid(
  down: Pick<PointerEvent, 'clientX' | 'clientY'>,
  now: PointerEvent,
): boolean {
  const distance = Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY);
  return distance > SLIDE_PX[now.pointerType === 'mouse' ? 'mouse' : 'thumb'];
}

function isPiece(node: Element): boolean {
  return node.matches('button, [role=gridcell]') || getComputedStyle(node).touchAction === 'none';
}

/** Listens on the board, and keeps a gesture that starts on a piece from a carousel around the game. */
export const keepGesture = {
  passive: true,
  handleEvent(event: Event): void {
    const path = event.composedPath() as Element[];
    const onBoard = path.slice(0, path.indexOf(event.currentTarget as Element));
    if (onBoard.some((node) => node.nodeType === Node.ELEMENT_NODE && isPiece(node)))
      event.stopPropagation();
  },
};
