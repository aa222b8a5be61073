import { css } from 'lit';

/** Each built-in skin has a landscape of gradients behind the canvas. */
export const styles = css`
  .night[data-skin='harbour'] {
    background:
      repeating-linear-gradient(#0000 0 9px, #4f9dff1f 9px 11px) 0 100% / 100% 34% no-repeat,
      linear-gradient(#0000 66%, #0c1f52 66%, #060b1e),
      radial-gradient(circle at 88% 62%, #ffd98a 0 52px, #ff9a6255 54px, #0000 260px),
      linear-gradient(#080d26, #232a6b 45%, #7a3a6e 66%);
  }
  .night[data-skin='neon'] {
    background:
      linear-gradient(#12031f, #3d0a52 62%, #ff4fd2 62.3%, #12031f 63%, #0000),
      repeating-linear-gradient(#0000 0 22px, #ff4fd244 22px 24px),
      repeating-conic-gradient(at 50% 50%, #ff4fd244 0 0.6deg, #12031f 0.8deg 7.5deg) #12031f;
  }
  .night[data-skin='fern'] {
    background:
      radial-gradient(70% 38% at 8% 100%, #04231d 99%, #0000),
      radial-gradient(80% 52% at 96% 100%, #07382d 99%, #0000),
      radial-gradient(70% 66% at 20% 100%, #0b4d3b 99%, #0000),
      linear-gradient(#03130f, #17604a 70%);
  }
  .night[data-skin='ember'] {
    background:
      conic-gradient(from 140deg at 10% 48%, #170404 80deg, #0000 0),
      conic-gradient(from 128deg at 90% 56%, #220605 104deg, #0000 0),
      radial-gradient(at 50% 110%, #e0501c, #5c1208 50%, #140405 90%);
  }
  .night[data-skin='aurora'] {
    background:
      radial-gradient(#fff8 0.6px, #0000 1.4px) 0 0 / 83px 67px,
      radial-gradient(90% 60% at 20% 95%, #0000 60%, #35f0b044 72%, #0000 100%),
      radial-gradient(80% 70% at 90% 100%, #0000 55%, #9b7dff55 70%, #0000 100%) #080620;
  }
  .night[data-skin='own'],
  .frame[data-theme='contrast'] .night {
    background: #05060c;
  }
  /* A skin from files shows its own digits, and needs the room for a whole multiple of its pixels. */
  .night[data-skin='own'] {
    gap: 4px;
    padding-block: 4px;
  }
  .night[data-skin='own'] .readouts {
    position: absolute;
    clip-path: inset(50%);
  }
  .screen {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 0;
  }
  .well {
    position: absolute;
    inset: 0;
  }
  .well[data-live] {
    touch-action: none;
  }
  /* An outline on the well itself would be painted anew with each frame of the canvas. */
  .well:focus-visible {
    outline: 0;
  }
  .screen:has(.well:focus-visible)::before {
    position: absolute;
    inset: 0;
    border-radius: 8px;
    outline: 2px solid #fff7;
    content: '';
  }
  .scene {
    position: absolute;
    inset: 0;
    margin: auto;
    contain: strict;
  }
  .scene * {
    position: absolute;
    inset: 0;
  }
  .scene div {
    overflow: clip;
  }
  .scene canvas {
    image-rendering: pixelated;
    will-change: transform;
  }
  .screen .start,
  .count {
    position: relative;
    top: 6%;
  }
  .night .readouts,
  .pad {
    position: relative;
  }
  .pad {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
    touch-action: none;
  }
  .pad[data-over] {
    visibility: hidden;
  }
  .night .pad .tool {
    height: clamp(40px, 11cqh, 64px);
    background: #0b1024cc;
  }
  .night .pad .tool:active {
    background: #4a5a94;
  }
  @container board (width > 520px) or (height < 400px) {
    .pad {
      grid-template-columns: repeat(8, minmax(0, 62px));
      justify-content: center;
    }
    .pad[data-over] {
      display: none;
    }
    .night .pad .tool {
      min-width: 0;
      height: 42px;
    }
    [data-control='slamLeft'],
    [data-control='left'] {
      order: -1;
    }
    [data-control='right'] {
      order: 1;
    }
    [data-control='slamRight'] {
      order: 2;
    }
  }
  /* The well takes the whole height. The figures stand at its sides, and the buttons under the thumbs. */
  @container board (aspect-ratio > 1.6) {
    .night[data-skin] {
      --side: clamp(84px, 13cqw - 6px, 132px);
      padding: 4px calc(var(--side) + 8px);
    }
    .night .readouts,
    .pad {
      position: absolute;
      inset: min(24px, 3cqh) 6px auto;
      display: grid;
      grid-auto-flow: column;
      grid-template: auto auto / var(--side) var(--side);
      justify-content: space-between;
      gap: min(20px, 2cqh);
      pointer-events: none;
    }
    .pad {
      inset: auto 6px 6px;
      grid-template-columns: repeat(2, calc(var(--side) / 2 - 2px)) 1fr repeat(
          2,
          calc(var(--side) / 2 - 2px)
        );
      gap: 4px;
    }
    .night .pad .tool {
      height: clamp(40px, 19cqh, 66px);
      padding: 0;
      pointer-events: auto;
    }
    [data-control='slamLeft'] {
      grid-area: 1 / 1;
    }
    [data-control='slamRight'] {
      grid-area: 1 / 2;
    }
    [data-control='left'] {
      grid-area: 2 / 1;
    }
    [data-control='right'] {
      grid-area: 2 / 2;
    }
    [data-control='turnLeft'] {
      grid-area: 1 / 4;
    }
    [data-control='turnRight'] {
      grid-area: 1 / 5;
    }
    [data-control='down'] {
      grid-area: 2 / 4;
    }
    [data-control='drop'] {
      grid-area: 2 / 5;
    }
  }
`;
