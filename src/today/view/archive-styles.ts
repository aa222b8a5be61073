import { css } from 'lit';
import { WIDE } from '../measures.js';

export const archiveStyles = css`
  h3 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 10px;
    padding: 9px 4px;
    font-size: 16px;
  }
  .archive {
    padding-top: 2px;
  }
  .archive .bar {
    grid-column: 1 / -1;
    margin: 0 -10px;
    padding-top: 0;
    border-bottom: 1px solid var(--line);
    font-size: 12px;
  }
  .archive .back {
    font-size: 15px;
  }
  @container frame (width >= ${WIDE}px) {
    .archive {
      grid-template-columns: 294px minmax(0, 1fr);
      gap: 12px 24px;
      padding-top: 2px;
    }
    .archive .bar {
      margin: 0 -24px;
    }
    .archive .cards {
      grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
    }
    .archive .card .picture {
      --art: 74px;
      width: 104px;
    }
  }
`;
