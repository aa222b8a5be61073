import { css } from 'lit';

/** Tiles and marbles, at the size `--cell`: on the map, in the figure and in the help. */
export const tileStyles = css`
  [data-tiles] {
    --table: light-dark(#b9c0bd, #252b2e);
    --floor: light-dark(#ece7da, #b8b4a8);
    --wall: #69737d;
    --second: #8b7f70;
    --ink: #39424c;
    --corner: 12%;
  }
  [data-tiles='metal'] {
    --table: light-dark(#a9b6c4, #1b232e);
    --floor: light-dark(#e3e9ef, #a9b4c0);
    --wall: #4c5d72;
    --second: #a67c3d;
    --corner: 5%;
  }
  [data-tiles='wood'] {
    --table: light-dark(#cfb08a, #2e2119);
    --floor: light-dark(#f5e2be, #d2b88c);
    --wall: #7d4e2b;
    --second: #a5683a;
    --ink: #5b361a;
    --corner: 8%;
  }
  [data-theme='contrast'] [data-tiles] {
    --table: #000;
    --floor: #fff;
    --wall: #3a3a3a;
    --second: #3a3a3a;
    --ink: #000;
  }
  .tile {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--cell);
    height: var(--cell);
    background: var(--marbles-floor, var(--floor));
    box-shadow: inset 0 0 0 0.5px #0002;
    color: var(--ink);
    font-size: calc(var(--cell) * 0.42);
    line-height: 1;
    forced-color-adjust: none;
  }
  .outside {
    background: none;
    box-shadow: none;
  }
  .wall::before,
  .crumbling::before {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: var(--corner);
    background:
      var(--motif, none),
      linear-gradient(150deg, #fff3, #0002) var(--marbles-wall, var(--wall));
    box-shadow:
      inset 0.1em 0.1em 0.08em #fff4,
      inset -0.1em -0.14em 0.1em #0005,
      0.08em 0.2em 0.3em #0005;
    content: '';
  }
  .wall {
    background: #0006;
  }
  [data-tile='b'] {
    --wall: var(--second);
  }
  [data-tile='c'] {
    --motif: radial-gradient(circle, #fff3 16%, #0004 20% 25%, #0000 28%);
  }
  .crumbling {
    --wall: #a4472f;
    color: #fff;
  }
  .tile > * {
    position: absolute;
    z-index: 1;
  }
  .tile .icon {
    width: 100%;
    height: 100%;
    stroke-width: 2.4;
  }
  .arrow .icon {
    scale: 0.72;
  }
  .crumbling .icon {
    stroke: #3b140a;
    stroke-width: 0.9;
  }
  .gate .icon {
    overflow: hidden;
    background: #0002;
  }
  .up .icon {
    rotate: -90deg;
  }
  .down .icon {
    rotate: 90deg;
  }
  .left .icon {
    rotate: 180deg;
  }
  .teleport b {
    inset: 9%;
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: #131029;
    box-shadow:
      inset 0 0 0.45em 0.12em var(--glow, #9d7bff),
      0 0 0 0.08em var(--glow, #9d7bff);
    color: #fff;
    font-size: 0.8em;
  }
  [data-tile='x'] {
    --glow: #19c3d6;
  }
  [data-tile='y'] {
    --glow: #ff7a59;
  }
  [data-tile='z'] {
    --glow: #7fd13b;
  }
  .marble {
    --glass: #e9e6df;
    --digit: #fff;
    display: grid;
    place-items: center;
    margin: 8%;
    border-radius: 50%;
    background:
      radial-gradient(22% 15% at 33% 22%, #fffe 35%, #fff0),
      radial-gradient(50% 32% at 60% 88%, #fff7, #fff0),
      radial-gradient(circle at 42% 38%, #fff2, #0000 45%, #0008) var(--glass);
    box-shadow: 0.08em 0.2em 0.26em #0007;
    color: var(--digit);
    font-size: calc(var(--cell) * 0.38);
    font-style: normal;
    font-weight: 700;
    line-height: 0;
    forced-color-adjust: none;
  }
  .marble::after {
    content: attr(data-kind);
  }
  [data-kind='0'] {
    --digit: #222;
  }
  [data-kind='1'] {
    --glass: #d6282f;
  }
  [data-kind='2'] {
    --glass: #1766dd;
  }
  [data-kind='3'] {
    --glass: #0f8a43;
  }
  [data-kind='4'] {
    --glass: #ffc81e;
    --digit: #222;
  }
  [data-kind='5'] {
    --glass: #8a3ad6;
  }
  [data-kind='6'] {
    --glass: #ff8420;
    --digit: #222;
  }
  [data-kind='7'] {
    --glass: #2fd2dc;
    --digit: #222;
  }
  [data-kind='8'] {
    --glass: #ff86c2;
    --digit: #222;
  }
  [data-kind='9'] {
    --glass: #2c303a;
  }
`;
