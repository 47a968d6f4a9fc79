import { css, type CSSResult } from "lit";

/** A picture with a caption, of which the whole is a link. */
export const cardStyles: CSSResult = css`
  .card {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    transition:
      translate var(--quick),
      border-color var(--quick),
      box-shadow var(--quick);
  }
  .card tc-preview {
    aspect-ratio: 3 / 2;
  }
  @media (hover: hover) {
    a.card:hover {
      translate: 0 -3px;
      border-color: var(--accent);
      box-shadow: var(--shadow);
    }
  }
`;
