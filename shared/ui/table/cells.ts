import { styled } from 'styled-components';
import { line } from '../tokens';

export const CHECK_WIDTH = 36;
export const MENU_WIDTH = 48;

export const Line = styled.div`
  display: grid;
  grid-template-columns: var(--columns);
  width: 100%;
  padding-right: 4px;
  border-bottom: ${line};
`;

export const Cell = styled.div<{ $isNumeric?: boolean }>`
  position: relative;
  display: flex;
  align-items: center;
  justify-content: ${({ $isNumeric }) => ($isNumeric ? 'flex-end' : 'flex-start')};
  font-variant-numeric: ${({ $isNumeric }) => ($isNumeric ? 'tabular-nums' : 'normal')};
  gap: 4px;
  min-width: 0;
  padding: 0 8px;
  overflow: hidden;
  white-space: nowrap;
`;

export const CheckCell = styled.div`
  display: grid;

  label {
    display: grid;
    place-items: center;
    padding-left: 6px;
    cursor: pointer;
  }
  + ${Cell} {
    padding-left: 4px;
  }
`;
