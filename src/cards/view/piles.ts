import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icons, renderIcon } from '../../shell/index.js';
import { describeCard } from '../messages.js';
import { codeOf, type Card } from '../rules/cards.js';
import { cardBack, faceWithin, renderFace, type Face, type FaceStyle } from './art/deck.js';
import { PIPS } from './art/shapes.js';
import type { HandledTable } from './controls.js';
import {
  ASPECT,
  isCovered,
  isSameSpot,
  SMALL_CARD,
  stopsOf,
  type Placeholder,
  type Point,
  type ScenePile,
  type Spot,
} from './scene.js';
import { placeCaption } from './captions.js';

/** Of a stack, only this many top cards are drawn. */
const STACK_DEPTH = 4;
const LEAST_SCALE_OF_HOSTS_FACE = 0.55;

/** A node's id tells where it lies, and nothing of the card. */
export function nodeId(game: HandledTable, { pile, position }: Spot): string {
  return `spot-${game.scene.piles.indexOf(game.pileAt(pile)!)}-${position}`;
}

function classes(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
}

/** A picture that fails to load leaves the drawn card in sight. */
function showIfLoaded({ target, type }: Event): void {
  (target as HTMLElement).hidden = type === 'error';
}

function renderArt(game: HandledTable, card: Card, face: Face): unknown {
  const { faces, back } = game.attributes;
  // The index of the host's deck may not fit into a narrow strip, and ours does.
  const deckFace =
    face[1] < LEAST_SCALE_OF_HOSTS_FACE ? undefined : faces?.replaceAll('{card}', codeOf(card));
  const url = card.faceUp
    ? (card.frontArt ?? deckFace)
    : (card.backArt ?? (game.back ? undefined : back));
  const drawing = (): TemplateResult => (card.faceUp ? renderFace(card, ...face) : cardBack);
  const kind = card.faceUp && card.label ? 'picture' : nothing;
  return html`${guard([card.faceUp && codeOf(card), card.faceUp && `${face}`], drawing)}${
    url
      ? html`<img alt="" class=${kind} src=${url} @load=${showIfLoaded} @error=${showIfLoaded} />`
      : nothing
  }`;
}

function renderPlaceholder(placeholder: Placeholder, style: FaceStyle): unknown {
  if (typeof placeholder === 'object') return renderFace(placeholder, style);
  if (placeholder === 'outline') return nothing;
  if (placeholder === 'again') return renderIcon(icons.restart);
  return html`<svg class="watermark" viewBox="-20 -28 40 56" aria-hidden="true">
    <path d=${PIPS[placeholder]} />
  </svg>`;
}

/** In hundredths of a card's width. */
const SQUEEZED = 9;

interface Piece extends Point {
  spot: Spot;
  kind: 'card' | 'slot' | 'caption';
  /** Without one, a screen reader passes it by. */
  label: string | false;
  flags?: Record<string, unknown>;
  style?: string;
  content: unknown;
}

function renderPiece(game: HandledTable, piece: Piece): TemplateResult {
  const { spot, kind, label, content } = piece;
  const { controls } = game;
  const { x, y } = piece;
  const dragged = kind !== 'slot' && controls.pointer.isDragging && controls.isHeld(spot);
  const flags = {
    [kind]: true,
    ...piece.flags,
    dragged,
    movable: label && game.carried(spot),
  };
  return html`<div
    id=${label || kind === 'card' ? nodeId(game, spot) : nothing}
    class=${classes(flags)}
    part=${kind}
    role=${label ? 'option' : nothing}
    aria-label=${label || nothing}
    aria-hidden=${label ? nothing : true}
    aria-selected=${label ? controls.isHeld(spot) : nothing}
    aria-disabled=${piece.flags?.dimmed || nothing}
    data-position=${spot.position}
    .style=${`left:${Math.round(x)}px;top:${Math.round(y)}px${piece.style ?? ''}`}
  >
    ${content}
  </div>`;
}

function piecesOf(game: HandledTable, pile: ScenePile, isTarget: boolean): (Piece | undefined)[] {
  const { text, scene, controls } = game;
  const { cards, placeholder, caption, grip, x, y } = pile;
  const small = pile.sideways ? 'row' : 'column';
  const style = scene.cardWidth < SMALL_CARD ? small : 'full';
  const stops = pile.aside ? [] : stopsOf(pile);
  const whole = { pile: pile.id, position: 0 };
  const slot: Piece = {
    x,
    y,
    spot: whole,
    kind: 'slot',
    label: !cards.length && !pile.aside && text('empty', { pile: pile.label }),
    flags: { target: isTarget && !cards.length, bare: !placeholder, tappable: pile.tappable },
    content: placeholder && renderPlaceholder(placeholder, style),
  };
  const label: Piece = {
    ...(caption ? placeCaption(scene, pile, game.size.width) : { x, y }),
    spot: whole,
    kind: 'caption',
    label: !!grip && `${caption}, ${text('whole')}`,
    content: caption,
  };
  const cardPieces = cards.map(({ card, dimmed, ...point }, index): Piece | undefined => {
    const spot = { pile: pile.id, position: index + 1 };
    const covered = isCovered(pile, spot.position);
    if (covered && index && index < cards.length - STACK_DEPTH) return undefined;
    const name = describeCard(text, card);
    const next = cards[index + 1] ?? point;
    const [across, down] = [next.x - point.x, next.y - point.y].map(
      (pixels) => (pixels * 100) / scene.cardWidth,
    );
    const highlighted = card.highlighted || isSameSpot(spot, controls.hint?.spot);
    return {
      ...point,
      spot,
      kind: 'card',
      label:
        stops.includes(spot.position) &&
        (card.highlighted ? text('highlighted', { card: name }) : name),
      flags: {
        highlighted,
        squeezed: !card.faceUp && down > 0 && down < SQUEEZED,
        dimmed,
        tappable: pile.tappable,
        covered: covered && index,
        target: isTarget && !cards[index + 1],
      },
      content: renderArt(game, card, faceWithin(style, across, down)),
    };
  });
  return [
    placeholder || !cards.length ? slot : undefined,
    // Backs are alike, so the nodes of a face-down stack can stay as it shrinks.
    ...(cards.some(({ card }) => card.faceUp) ? cardPieces : cardPieces.filter(Boolean)),
    caption ? label : undefined,
  ];
}

function renderPile(game: HandledTable, pile: ScenePile, targets: string[]): TemplateResult {
  const count = pile.cards.length;
  const down = pile.cards.filter(({ card }) => !card.faceUp).length;
  const values = { pile: pile.label, count, down };
  return html`<div
    role="group"
    data-pile=${pile.id}
    aria-label=${game.text(down && down < count ? 'partlyDown' : 'pile', values)}
    aria-hidden=${pile.aside || nothing}
  >
    ${piecesOf(game, pile, targets.includes(pile.id)).map((piece) => piece && renderPiece(game, piece))}
  </div>`;
}

/** All that the drawing of a pile depends on. Most moves leave it as it was. */
function factsOf(game: HandledTable, pile: ScenePile, isTarget: boolean): unknown[] {
  const { controls, scene } = game;
  const { id, cards, x, y, label, caption, placeholder, aside, tappable, sideways } = pile;
  const positionOf = (spot?: Spot): number | false => spot?.pile === id && spot.position;
  const held = positionOf(controls.held);
  return [
    ...[
      id,
      x,
      y,
      label,
      caption,
      placeholder,
      aside,
      tappable,
      sideways,
      isTarget,
      scene.cardWidth,
    ],
    ...[positionOf(controls.hint?.spot), held],
    held !== false && controls.pointer.isDragging,
    ...cards.flatMap(({ card, x, y, dimmed }, index) => [
      card,
      x,
      y,
      dimmed,
      card.faceUp && game.carried({ pile: id, position: index + 1 }),
    ]),
  ];
}

/** A ring around as much of the card as is in sight. It has its own layer, so moving it paints no card. */
function renderCursor(game: HandledTable, { pile: id, position }: Spot): TemplateResult {
  const pile = game.pileAt(id)!;
  const { cardWidth } = game.scene;
  const isGrip = pile.grip && !position;
  const { x, y } = pile.cards[position - 1] ?? pile;
  const [next = { x, y }, last = next] = position
    ? [pile.cards[position]]
    : [undefined, pile.cards.at(-1)];
  const [width, height] = [cardWidth, cardWidth * ASPECT];
  const size = isGrip
    ? [last.x - x + width, last.y - y + height]
    : [
        next.x > x ? Math.min(next.x - x, width) : width,
        next.y > y ? Math.min(next.y - y, height) : height,
      ];
  const style = `translate:${Math.round(x)}px ${Math.round(y)}px;width:${size[0]}px;height:${size[1]}px`;
  return html`<div class="cursor" aria-hidden="true" .style=${style}></div>`;
}

/** The focus stays on the table, whose nodes come and go, and points to the card at the cursor. */
export function renderTable(game: HandledTable): TemplateResult {
  const { controls, scene, attributes, text } = game;
  const { cursor, pointer, shownTargets } = controls;
  const looks = [game.back, attributes.back, attributes.faces, text('card'), text('faceDown')];
  const renderIfChanged = (pile: ScenePile): unknown =>
    guard([...looks, ...factsOf(game, pile, shownTargets.includes(pile.id))], () =>
      renderPile(game, pile, shownTargets),
    );
  return html`<div class="room">
    <div
      class=${classes({ cards: true, 'by-pointer': controls.byPointer })}
      role=${cursor ? 'listbox' : 'group'}
      tabindex="0"
      data-focus
      aria-label=${text('table')}
      aria-multiselectable=${cursor ? true : nothing}
      aria-activedescendant=${cursor ? nodeId(game, cursor) : nothing}
      .style=${`--card:${scene.cardWidth}px;--laid-for:${game.size.width}px;min-height:${scene.height ?? 0}px`}
      @pointerdown=${pointer}
      @pointermove=${pointer}
      @pointerup=${pointer}
      @pointercancel=${pointer}
      @click=${pointer}
      @keyup=${() => controls.usePointer(false)}
    >
      ${guard([scene, ...looks, controls.held, controls.hint, pointer.isDragging], () => scene.piles.map(renderIfChanged))}
      ${cursor && renderCursor(game, cursor)}
    </div>
  </div>`;
}
