import { css } from 'lit';
import { frameStyles, starStyles } from '../../shell/index.js';
import { WIDE } from '../measures.js';
import { archiveStyles } from './archive-styles.js';
import { cardStyles } from './card-styles.js';
import { dayStyles } from './day-styles.js';
import { pictureStyles } from './picture-styles.js';
import { resultStyles } from './result-styles.js';

/** The heights of all around the cards add up to `around` in `measures.ts`. */
const pageStyles = css`
  :host {
    height: auto;
    container: frame / inline-size;
  }
  .frame {
    display: block;
    height: auto;
    container: none;
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 14px 10px 12px;
  }
  h2,
  h3 {
    margin: 0;
    letter-spacing: -0.02em;
  }
  .masthead {
    display: grid;
    gap: 8px;
  }
  .week {
    height: 56px;
  }
  .heading {
    padding: 0 4px;
  }
  .heading h2 {
    font-size: 26px;
    font-weight: 800;
    line-height: 32px;
  }
  .date {
    color: var(--accent-text);
    font-size: 12px;
    font-weight: 700;
    line-height: 16px;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .tally,
  small {
    color: var(--muted);
    font-size: 13px;
    font-weight: 400;
    line-height: 16px;
    letter-spacing: 0;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
  }
  .actions .tally {
    width: 100%;
    text-align: center;
  }
  .actions .button {
    flex: auto;
    padding: 0 8px;
    font-size: 14px;
  }
  .button .icon {
    width: 18px;
    height: 18px;
  }
  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 2px 14px 2px 4px;
  }
  .back {
    gap: 0;
    padding: 0 12px 0 4px;
    outline-offset: -3px;
  }
  /* The game's border takes the place of the frame's. */
  [part='game'],
  .waiting {
    /* The window also has room for the bar above. */
    height: var(--parlour-height, clamp(260px, 100svh - 46px, 640px));
  }
  [part='game'] {
    width: auto;
    margin: 0 -1px -1px;
  }
  .waiting {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 14px;
    margin-bottom: -1px;
    padding: 20px;
    text-align: center;
  }
  [name='start']::slotted(*) {
    display: block;
    margin: 0;
    padding: 10px 14px;
    text-align: center;
  }
  [name='sponsor']::slotted(*) {
    margin: 0;
    text-align: center;
  }
  .waiting .picture {
    width: 192px;
    height: 120px;
    border-radius: var(--radius);
  }
  @container frame (width >= ${WIDE}px) {
    .page {
      gap: 20px;
      padding: 24px 24px 22px;
    }
    .masthead {
      grid-template-columns: 1fr 294px;
      align-items: center;
    }
    .heading {
      padding: 0;
    }
    .heading h2 {
      font-size: min(34px, 4.2cqw);
      line-height: 40px;
    }
    .actions .tally {
      flex: 1;
      width: auto;
      font-size: 15px;
      text-align: left;
    }
    .actions .button {
      flex: none;
      padding: 0 16px;
    }
  }
`;

export const styles = [
  frameStyles,
  pageStyles,
  cardStyles,
  pictureStyles,
  starStyles,
  dayStyles,
  resultStyles,
  archiveStyles,
];
