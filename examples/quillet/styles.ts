import { css } from 'parlour-elements/kit';

export const styles = css`
  .kit-table {
    gap: 12px;
    background: light-dark(#f4ead8, #231d2b);
  }
  .lines {
    --size: min(11.5cqw + 10px, (100cqh - 30px - 3 * clamp(28px, 10cqh, 52px)) / 6 - 5px, 62px);
    display: grid;
    gap: 5px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .line {
    display: flex;
    gap: 4px;
  }
  .line b {
    display: grid;
    place-items: center;
    width: min(var(--size), 100cqw / var(--length) - 4px);
    height: var(--size);
    border-bottom: 2px solid light-dark(#8d7a5c, #8f82a3);
    color: light-dark(#2b2140, #f4ead8);
    font:
      700 calc(var(--size) * 0.58) / 1 Georgia,
      serif;
    text-transform: uppercase;
  }
  .line [data-mark] {
    border: max(2px, var(--size) / 14) solid #0000;
    border-radius: 50%;
    forced-color-adjust: none;
    animation: stamp 0.25s ease-out;
  }
  .line [data-mark='set'] {
    background: #54349c;
    color: #fff;
  }
  .line [data-mark='adrift'] {
    border-color: #c2491d;
    background: #ffd9c2;
    color: #2b2140;
  }
  .line [data-mark='absent'] {
    color: light-dark(#6b6052, #aaa1b5);
    font-weight: 400;
    forced-color-adjust: auto;
  }
  @keyframes stamp {
    from {
      scale: 1.3;
    }
  }
`;
