import { css } from 'lit';

export const endingStyles = css`
  .ending {
    position: absolute;
    bottom: 12px;
    left: 50%;
    display: grid;
    gap: 8px;
    width: min(400px, 100% - 20px);
    max-height: calc(100% - 24px);
    padding: 16px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 12px 44px #0007;
    text-align: center;
    text-wrap: balance;
    translate: -50% 0;
    animation: ending-rise 0.3s ease-out;
    outline: 0;
  }
  @keyframes ending-rise {
    from {
      translate: -50% 40px;
    }
  }
  .ending h2 {
    margin: 0 30px;
    font-size: 19px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .ending .stars {
    place-self: center;
    font-size: 46px;
  }
  .ending .stars :nth-child(2) {
    translate: 0 -4px;
    animation-delay: 0.3s;
  }
  .ending .stars :nth-child(3) {
    animation-delay: 0.45s;
  }
  .ending :where(.earned) {
    animation: star-pop 0.35s 0.15s backwards cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  @keyframes star-pop {
    from {
      scale: 0;
      rotate: -60deg;
    }
  }
  .ending p {
    margin: 0;
  }
  .feat {
    font-size: 36px;
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.05;
  }
  .comparison {
    color: var(--accent-text);
    font-weight: 700;
  }
  .ending .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 16px;
  }
  .ending .figures div {
    flex-direction: row;
    align-items: baseline;
    gap: 5px;
    padding: 0;
    background: none;
  }
  .ending .figures :is(dt, dd) {
    font-size: 14px;
  }
  .streak {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 12px;
    padding: 8px 2px 2px;
    border-top: 1px solid var(--line);
    font-size: 14px;
  }
  .streak b {
    display: flex;
    align-items: center;
    gap: 4px;
    font-size: 16px;
  }
  .streak .icon {
    fill: #f6bb2f;
    stroke: #d2571c;
  }
  .streak span {
    color: var(--muted);
  }
  .ending > .tool {
    position: absolute;
    top: 8px;
    right: 8px;
  }
  .ending .button-row {
    margin: 0;
  }
  .ending .button {
    flex: auto;
    padding-inline: 10px;
  }
  .ending textarea {
    width: 100%;
    font: inherit;
  }
  .ending p:empty {
    display: none;
  }
  /* The board makes room for a result that points at it, and for any result where there is width. */
  @container frame (width < 760px) and ((height >= 440px) or (width <= 560px)) {
    .stage:has(> [data-points-at-board]) {
      display: flex;
      flex-direction: column;
    }
    .stage:has(> [data-points-at-board]) .board {
      position: relative;
      flex: 1;
    }
    .stage:has(> [data-points-at-board]) + .status:not(:has(.notice)) {
      display: none;
    }
    .ending[data-points-at-board] {
      position: relative;
      inset: auto;
      display: flex;
      flex: none;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 4px 12px;
      width: auto;
      max-height: 80%;
      padding: 10px 12px 0;
      scroll-padding-bottom: 56px;
      border-width: 1px 0 0;
      border-radius: 0;
      box-shadow: none;
      font-size: 14px;
      translate: none;
      animation: none;
    }
    [data-points-at-board] > :not(.stars, .feat, .tool),
    [data-points-at-board] ::slotted(*) {
      flex-basis: 100%;
    }
    .ending[data-points-at-board] :is(.stars, .feat) {
      font-size: 28px;
    }
    .ending[data-points-at-board] > .tool {
      top: 2px;
    }
    [data-points-at-board] > .button-row {
      position: sticky;
      bottom: 0;
      padding: 4px 0 10px;
      background: var(--surface);
    }
  }
  @container frame (width >= 760px) or ((height < 440px) and (width > 560px)) {
    .stage:has(> .ending) {
      display: flex;
      flex-direction: row;
    }
    .stage:has(> .ending) .board {
      position: relative;
      flex: 1;
      align-self: stretch;
    }
    .stage > .ending {
      position: relative;
      inset: auto;
      display: flex;
      flex: none;
      flex-direction: column;
      align-self: stretch;
      width: min(340px, 50%);
      max-height: none;
      margin: 0;
      border-width: 1px 0 1px 1px;
      border-radius: 0;
      box-shadow: none;
      translate: none;
      animation: ending-slide 0.3s ease-out;
    }
    .ending > * {
      flex: none;
    }
    /* The buttons stay at the foot, where stars or a rank that come late do not move them. */
    .ending > h2,
    .ending > .button-row {
      margin-top: auto;
    }
  }
  @keyframes ending-slide {
    from {
      translate: 40px;
    }
  }
  @container frame (height < 440px) {
    .ending {
      gap: 4px;
      padding: 8px 12px;
    }
    .ending .stars,
    .feat {
      font-size: 26px;
    }
    .ending > .tool {
      top: 0;
      right: 0;
    }
  }
  /* A phone on its side has width to spare, and no height. */
  @container frame (height < 440px) and (width > 560px) {
    .stage > .ending {
      flex-flow: row wrap;
      place-content: safe center;
      align-items: center;
      gap: 4px 12px;
      width: min(500px, 60%);
      font-size: 14px;
    }
    .ending > :not(h2, .stars, .feat, .tool),
    .ending ::slotted(*) {
      flex-basis: 100%;
    }
    .ending > .button-row {
      margin: 0;
    }
    .ending > h2 {
      margin: 0;
      font-size: 16px;
    }
    .ending > .feat {
      margin-inline: 12px;
      font-size: 22px;
    }
    .stage:has(> [data-points-at-board]) + .status:not(:has(.notice)) {
      display: none;
    }
  }
  .confetti {
    position: absolute;
    top: 100%;
    left: 50%;
    width: 8px;
    height: 13px;
    pointer-events: none;
  }
`;
