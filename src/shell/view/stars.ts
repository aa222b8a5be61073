import { css, html, type TemplateResult } from 'lit';

const PLACES = [1, 2, 3];
const STAR = 'M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5L2.5 9.4l6.6-.9z';

export const starStyles = css`
  .stars {
    display: inline-flex;
    gap: 0.06em;
    vertical-align: middle;
  }
  .stars svg {
    width: 1em;
    height: 1em;
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.2;
    stroke-linejoin: round;
  }
  .stars .earned {
    fill: #f6bb2f;
    stroke: light-dark(#8f5f00, #ffe08a);
  }
  @media (forced-colors: active) {
    .stars svg {
      stroke: CanvasText;
    }
    .stars .earned {
      fill: CanvasText;
    }
  }
`;

/** Three stars, of which the earned ones are filled. Their size is that of the font. */
export function renderStars(stars: number, label: string): TemplateResult {
  const renderStar = (place: number): TemplateResult =>
    html`<svg class=${place <= stars ? 'earned' : ''} viewBox="0 0 24 24"><path d=${STAR} /></svg>`;
  return html`<span class="stars" role="img" aria-label=${label}>${PLACES.map(renderStar)}</span>`;
}

export function starsAsText(stars: number): string {
  return '★'.repeat(stars).padEnd(PLACES.length, '☆');
}
