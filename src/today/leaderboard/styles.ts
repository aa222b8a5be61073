import { css } from 'lit';
import { frameStyles } from '../../shell/index.js';
import { boardStyles, nameFormStyles } from '../../online/late.js';

const ownStyles = css`
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
    padding: 12px 16px 10px;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    margin: 0;
    font-size: 19px;
    letter-spacing: -0.01em;
  }
  header p {
    color: var(--muted);
    font-size: 14px;
  }
  .body {
    position: relative;
    flex: 1;
    padding: 12px 16px;
    overflow: auto;
    outline-offset: -3px;
  }
  .leaderboard {
    max-width: 560px;
    margin: auto;
  }
`;

export const styles = [frameStyles, nameFormStyles, boardStyles, ownStyles];
