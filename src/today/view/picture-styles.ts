import { css } from 'lit';

/** Each picture lies on the material of its game. */
export const pictureStyles = css`
  .picture {
    position: relative;
    flex: none;
    overflow: clip;
    background: var(--ground, radial-gradient(#fff2, #0003) #2b3550);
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
`;
