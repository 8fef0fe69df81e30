import type { ReactNode } from 'react';
import type { ViewPreferences } from '../preferences';
import { CHECK_WIDTH, MENU_WIDTH } from './cells';

export interface Column<Row> {
  id: string;
  label: string;
  /** In pixels. The first column takes what is left, and this is its least. */
  width: number;
  sortField?: string;
  isNumeric?: boolean;
  /** The table width from which it shows unless turned off. `Infinity` shows it only when turned on. */
  showFrom?: number;
  /** `drawn` has the ids of the columns on screen, so that the first can fold in what the others would show. */
  cell: (row: Row, drawn: string[]) => ReactNode;
}

export const FOLDING_WIDTH = 520;
export const MIN_COLUMN_WIDTH = 56;
export const MAX_COLUMN_WIDTH = 800;

export function isChosen<Row>(column: Column<Row>, tableWidth: number, { shown }: ViewPreferences): boolean {
  return shown?.[column.id] ?? tableWidth >= (column.showFrom ?? 0);
}

/** A word or a date is about a quarter wider in Japanese. Wide columns hold data, which is not. */
function japaneseWidth({ width, label, sortField }: Column<never>): number {
  const heading = label.replace(/[ -~]/g, '').length * 12 + (sortField ? 36 : 16);
  return Math.max(width, heading, Math.min(width * 1.25, 140));
}

/** Widths are chosen for English. These grow for Japanese, as far as the first column has room to give. */
export function widenedForJapanese<Row>(
  columns: Column<Row>[],
  tableWidth: number,
  { widths }: ViewPreferences,
): Column<Row>[] {
  const wanted = columns.map((column, index) =>
    index === 0 || widths?.[column.id] ? 0 : japaneseWidth(column) - column.width,
  );
  const room = columns.reduce((left, { width }) => left - width, tableWidth - CHECK_WIDTH - MENU_WIDTH);
  const share = Math.min(1, Math.max(room, 0) / wanted.reduce((sum, more) => sum + more, 1));
  return columns.map((column, index) => ({
    ...column,
    width: column.width + Math.floor((wanted[index] ?? 0) * share),
  }));
}

/** With `isFixed`, the host page has chosen these columns, and all show unless the table is folded. */
export function columnsToDraw<Row>(
  columns: Column<Row>[],
  tableWidth: number,
  preferences: ViewPreferences,
  isFixed = false,
): Column<Row>[] {
  return columns
    .filter(
      (column, index) =>
        index === 0 ||
        (tableWidth >= FOLDING_WIDTH && (isFixed || isChosen(column, tableWidth, preferences))),
    )
    .map((column) => ({ ...column, width: preferences.widths?.[column.id] ?? column.width }));
}
