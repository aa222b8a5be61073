const boxOf = (node) => node.getBoundingClientRect();

/** The first shape of a path, which for a face is the corner's, in the window's pixels. */
function cornerOf(path, shapes) {
  const probe = path.cloneNode();
  const parts = path.getAttribute('d').split(/(?=M)/);
  probe.setAttribute('d', parts.slice(0, shapes(parts.length)).join(''));
  path.after(probe);
  const [{ x, y, width, height }, matrix] = [probe.getBBox(), probe.getScreenCTM()];
  probe.remove();
  const [left, top] = [matrix.e + x * matrix.a, matrix.f + y * matrix.d];
  return { left, top, right: left + width * matrix.a, bottom: top + height * matrix.d };
}

function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return Math.min(across, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top)) > 0.5;
}

/** The face-up cards whose rank or suit is covered, off the table, or under `least` pixels high. */
export function illegibleCards(game, least) {
  const cards = game.findAll('.cards .card');
  const [boxes, table] = [cards.map(boxOf), boxOf(game.find('.cards'))];
  return cards.flatMap((card, index) => {
    if (!card.ariaLabel || !card.querySelector('.face')) return [];
    const isFull = card.querySelector('.index').getBBox().height > 100;
    const marks = [
      cornerOf(card.querySelector('.index'), (count) => (isFull ? count / 2 : count)),
      cornerOf(card.querySelector('.pips'), () => 1),
    ];
    const isLost = (mark) =>
      mark.bottom - mark.top < least ||
      mark.bottom > table.bottom ||
      mark.right > table.right ||
      mark.left < table.left ||
      boxes.slice(index + 1).some((box) => overlap(mark, box));
    return marks.some(isLost) ? `${card.parentElement.dataset.pile}: ${card.ariaLabel}` : [];
  });
}
