import type { ReactNode } from 'react';
import type { ViewPreferences } from '../preferences';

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
