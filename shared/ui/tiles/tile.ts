/** What a tile shows. Its view, its table and its part of an export are all drawn from this. */
import type { Call, Input, Result, Shape } from '../../api/call';
import type { DashboardFilters } from '../../api/dashboard';
import type { TenantKind } from '../../api/rights';
import type { Destination } from '../../search/address';
import type { Label } from '../labels';
import type { Formats } from '../Time';
import type { TileWords } from './messages';

/** A number, and the list whose total it is. */
export interface Figure {
  value: number;
  to: Destination;
}

export interface Headline extends Figure {
  label: string;
}

export interface FigureRow {
  label: string;
  /** For a chart's axis, where the label is too long. */
  tick?: string;
  /** The whole of a value that the label shortens. */
  title?: string;
  color?: string;
  /** One for each column. A gap is a figure that does not apply. */
  figures: (Figure | undefined)[];
}

export interface FigureTable {
  heading: string;
  columns: { label: string; color?: string }[];
  rows: FigureRow[];
}

/** A line of words rather than a figure. */
export interface Entry {
  title: string;
  detail?: string;
  time?: string;
  to?: Destination;
  /** A page outside Merlon. */
  href?: string;
  severity?: number;
  isDone?: boolean;
}

export interface TileData {
  /** In place of its kind's. */
  title?: string;
  headlines?: Headline[];
  table?: FigureTable;
  entries?: Entry[];
  /** A limit of the figures, said below them. */
  note?: string;
  /** Said in place of the table and entries, when there is nothing to draw. */
  empty?: string;
}

export type Ask = <S extends Shape>(call: Call<S>, input: Input<S>) => Promise<Result<S>>;

export interface TileContext {
  /** Makes a call, or joins another tile's identical one. */
  ask: Ask;
  /** Whether the caller may make a call, and the tenant can answer it. */
  mayAsk: (call: Call) => boolean;
  tenantKind: TenantKind;
  /** The moment that every tile counts up to. */
  asOf: number;
  filters: DashboardFilters;
  /** For a saved search, its id or name. */
  subject: string;
  t: TileWords;
  label: Label;
  formats: Formats;
}

export type ChartKind = 'ring' | 'columns' | 'bars';

export interface TileKind {
  /** The call that it cannot do without. */
  needs: Call;
  /** What the dashboard's time range and filters mean to it. `own` has its own, and `now` shows the present. */
  follows: 'filters' | 'own' | 'now' | 'nothing';
  /** Columns and rows, when it is added. */
  size: [w: number, h: number];
  chart?: ChartKind;
  load: (context: TileContext) => Promise<TileData>;
}
