import { css } from 'lit';

export const deckStyles = css`
  .frame {
    --back: var(--cards-back, #a3222e);
  }
  .deck {
    position: absolute;
    width: 0;
    height: 0;
  }
  [data-back='navy'] {
    --back: var(--cards-back, #22427c);
  }
  [data-back='plum'] {
    --back: var(--cards-back, #5e2d6e);
  }
  [data-back='amber'] {
    --back: var(--cards-back, #a85a14);
  }
  .ground {
    fill: var(--back);
  }
  .card,
  .slot {
    position: absolute;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.075);
  }
  .card {
    background: var(--cards-paper, linear-gradient(160deg, #fffefb, #f7f2e6));
    box-shadow:
      0 0 0 0.5px #0007,
      0 0 4px #0005;
  }
  .card > *,
  .slot > * {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  .card img {
    overflow: clip;
    border-radius: inherit;
    background: #fff;
  }
  .card img.picture {
    border: calc(var(--card) * 0.04) solid #fff;
    object-fit: cover;
  }
  .face {
    --robe: #27508f;
    --trim: #c8202f;
    color: #17191f;
    fill: currentColor;
  }
  .hearts,
  .diamonds,
  .red {
    --robe: #c8202f;
    --trim: #27508f;
    color: #c8102e;
  }
  .clubs {
    --robe: #23664d;
  }
  .diamonds {
    --trim: #23664d;
  }
  [data-four-colours] .diamonds {
    --robe: #1457c8;
    color: #1457c8;
  }
  [data-four-colours] .clubs {
    color: #0b7a35;
  }
  .index,
  .wreath,
  .figure {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .wreath {
    stroke-width: 2;
    stroke-dasharray: 0 4.06;
  }
  .figure,
  .border {
    stroke: #22263d;
    stroke-width: 0.6;
  }
  .border {
    fill: #f7ecce;
  }
  .robe {
    fill: var(--robe);
  }
  .trim {
    fill: var(--trim);
  }
  .gold {
    fill: #edb93c;
  }
  .ivory {
    fill: #fff;
  }
  .skin {
    fill: #fbe0c4;
  }
  .lips {
    fill: #c8202f;
    stroke-width: 0.3;
  }
  .eyes {
    stroke-width: 1.7;
  }
  .beads {
    stroke: #f6d675;
    stroke-width: 1.7;
    stroke-dasharray: 0 2.9;
  }
`;
