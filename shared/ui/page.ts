/** The frame of a page that is not a search. */
import { styled } from 'styled-components';
import { color, line, radius } from './tokens';

export const NARROW_WIDTH = 520;
export const PANEL_WIDTH = 400;
export const WIDTH_FOR_PANEL_BESIDE = 880;

export const ScrollingPage = styled.div<{ $isNarrow?: boolean }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-rows: max-content;
  align-content: start;
  gap: 12px;
  height: 100%;
  padding: ${({ $isNarrow }) => ($isNarrow ? 8 : 16)}px;
  overflow: hidden auto;
`;

export const Card = styled.div`
  min-width: 0;
  padding: 12px 16px;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
`;

/** The right-hand side of a page. Its padding is what `PanelHeader` expects. */
export const Aside = styled.aside`
  min-width: 0;
  min-height: 0;
  padding: 16px;
  overflow: hidden auto;
  scroll-padding-top: 96px;
  background: ${color.surface};
`;

/** A short table, drawn whole. */
export const PlainTable = styled.table`
  width: 100%;
  border-collapse: collapse;

  th {
    color: ${color.muted};
    font-size: 12px;
    font-weight: 500;
    text-align: start;
  }
  th,
  td {
    height: 30px;
    padding: 2px 12px 2px 0;
    overflow-wrap: anywhere;
  }
  tbody td {
    border-top: ${line};
  }
  time {
    font-variant-numeric: tabular-nums;
    overflow-wrap: normal;
  }
`;
