import { css } from 'lit';

/** Each picture lies on the material of its game. */
export const pictureStyles = css`
  .picture {
    position: relative;
    flex: none;
    overflow: clip;
    background: radial-gradient(#fff2, #0003) var(--material, #2b3550);
    forced-color-adjust: none;
  }
  .picture svg {
    position: absolute;
    top: 50%;
    left: 50%;
    height: var(--art, 100%);
    overflow: visible;
    aspect-ratio: 1.6;
    translate: -50% -50%;
    font:
      700 12px system-ui,
      sans-serif;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
    transition: scale 0.25s;
  }
  .piece {
    filter: drop-shadow(0 1px 1.2px #0007);
  }
  [data-picture='qombi'] {
    background: radial-gradient(#fff4, #0001) #8fb8b1;
  }
  [data-picture='quimbee'] {
    --material: #6d2535;
  }
  [data-picture='blocks'] {
    --material: #26174a;
  }
  [data-picture='mines'] {
    --material: #0d1738;
  }
  [data-picture='marbles'] {
    background:
      repeating-linear-gradient(178deg, #0000 0 5px, #6b42201a 6px, #0000 8px 13px, #fff2 15px),
      #c9a47a;
  }
  [data-picture='klondike'] {
    --material: #1b7546;
  }
  [data-picture='freecell'] {
    --material: #14636b;
  }
  [data-picture='spider'] {
    --material: #2c4a3c;
  }
  [data-picture='hearts'] {
    --material: #8a2433;
  }
  [data-picture='pyramid'] {
    --material: #9a6420;
  }
  [data-picture='tripeaks'] {
    --material: #2b5586;
  }
  [data-picture='memory'] {
    --material: #57407f;
  }
`;
