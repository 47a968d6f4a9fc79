import { css, type CSSResult } from "lit";

export const optionStyles: CSSResult = css`
  .wide {
    flex-basis: 100%;
  }
  .profile {
    display: flex;
    gap: 8px;
    margin-top: 10px;
  }
  .name {
    flex: 1;
    justify-content: start;
  }
  .name span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .aesthetics,
  .samples {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px 8px;
  }
  .aesthetics .button {
    padding: 0 4px;
    font-size: 0.92rem;
    line-height: 1;
    white-space: normal;
  }
  .samples tc-preview {
    aspect-ratio: 3 / 2;
  }
  summary {
    padding: 10px 0;
    font-weight: 500;
    cursor: pointer;
  }
  .help {
    max-width: 44rem;
    padding-bottom: 14px;
  }
`;
