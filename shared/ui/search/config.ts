/** What an area tells the search page. */
import type { ReactNode } from 'react';
import type { Bucket } from '../../api/alerts';
import type { Feature } from '../../api/permissions';
import type { Facet, Page, SearchFilter, Sort, Suggestion, Validation } from '../../api/search';
import type { SelectedRecord } from '../../element/events';
import type { FieldCatalogue } from '../../query/fields';
import type { Column } from '../table/columns';
import type { PinnedFilter } from '../../search/state';

export interface PageRequest {
  filter: PinnedFilter;
  sort: Sort;
  /** Counts from 1. */
  fromRow: number;
  size: number;
  grouped: boolean;
  groupBy?: string;
  scope?: string;
  /** Rises when the same search must be made afresh. */
  revision: number;
}

/** How far a search has come that is answered bit by bit. */
export interface Unfinished {
  completed: number;
  total: number;
  isLong: boolean;
}

export interface Results<Row> extends Page<Row> {
  /** How many rows can be paged through, where the source says. */
  available?: number;
  /** Set while the rows are partial and, on the last answer, if the source gave up. */
  unfinished?: Unfinished;
  /** When rows are groups, the number of items in all of them. */
  itemCount: number;
}

/** A page with the request that it answers, since it stays on screen while the next one loads. */
export type ShownPage<Row> = Results<Row> & PageRequest;

export interface Timeline {
  all: Bucket[];
  /** The part of each bucket to draw in the critical colour. */
  severe: Bucket[];
  isPartial?: boolean;
}

export interface SearchSource<Row> {
  page(
    request: PageRequest,
    signal: AbortSignal,
    onPartial: (results: Results<Row>) => void,
  ): Promise<Results<Row>>;
  /** With it, the page watches for new items. */
  count?: (filter: SearchFilter, signal: AbortSignal) => Promise<number>;
  facets?: (
    filter: SearchFilter,
    fields: string[],
    grouped: boolean,
    signal: AbortSignal,
  ) => Promise<Facet[]>;
  timeline?: (filter: PinnedFilter, bucketSize: string, signal: AbortSignal) => Promise<Timeline>;
  validate?: (query: string, signal: AbortSignal) => Promise<Validation>;
  suggest?: (typed: string, signal: AbortSignal) => Promise<Suggestion[]>;
  /** The most rows that a file holds. */
  exportLimit?: number;
  /** Gives the id of the job that writes the file. */
  startExport?: (filter: SearchFilter, sort: Sort, grouped: boolean, signal: AbortSignal) => Promise<string>;
  /** In place of `startExport`, for a file that needs no job. */
  exportFile?: (filter: PinnedFilter, sort: Sort, timeZone: string, signal: AbortSignal) => Promise<Blob>;
}

export interface FacetConfig {
  field: string;
  label: string;
  labelOf?: (value: string) => string;
  /** Values that always show, in this order. */
  fixed?: string[];
  /** Orders the values from the highest number down. */
  isNumeric?: boolean;
  feature?: Feature;
  /** Only names the field's chips. */
  isHidden?: boolean;
}

/** The rows that an action is for, or every match of the page's filter. */
export interface Target<Row> {
  page: ShownPage<Row>;
  rows: Row[] | 'all';
}

interface Shortcut<Row> {
  key: string;
  label: string;
  run: (target: Target<Row>) => void;
}

export interface SearchWords {
  title: string;
  queryLabel: string;
  queryExample: string;
  items: (count: number) => string;
  groups: (count: number) => string;
  newItems?: (count: number) => string;
  /** Says what the facets count while rows are grouped, if that is not items. */
  groupCounts?: string;
  panel: string;
  empty: string;
  /** Says why there is nothing at all, at any time. */
  nothingEver?: string;
  loadFailed: string;
  severe?: (count: number) => string;
  /** These two are for a search that is not of one tenant. */
  shareSearch?: string;
  exportReach?: (values: { items: string; zone: string }) => string;
}

export interface SearchConfig<Row> {
  words: SearchWords;
  fields: FieldCatalogue;
  /** The sort field that the time range also filters. */
  timeField: string;
  source: SearchSource<Row>;
  columns: Column<Row>[];
  facets: FacetConfig[];
  /** The ways to group rows. A page with only one way need not name its field. */
  groupings: { field?: string; label: string }[];
  /** For a source that cannot leave values out. */
  hasNoExclusions?: boolean;
  /** For a search of one thing's rows, which would mean nothing elsewhere. */
  hasNoSavedSearches?: boolean;
  /** Drawn above the title. */
  back?: ReactNode;
  /** Further buttons beside the title. */
  actions?: ReactNode;
  /** Drawn in place of the time range. `null` draws nothing. */
  range?: ReactNode;
  /** Drawn under the title. */
  tabs?: ReactNode;
  /** For a search inside another page: one row of controls, low rows, and no time range or saved searches. */
  isCompact?: boolean;
  /** For a list of settings: its own buttons and filters, in place of saved searches, time range, facets and chips. */
  list?: { actions: ReactNode; filters: ReactNode };
  keyOf: (row: Row) => string;
  /** The id that the side panel shows for a row. */
  idOf: (row: Row) => string;
  nameOf: (row: Row) => string;
  timeOf: (row: Row) => string | undefined;
  /** What the host page is told of a row, when it is opened or one of the host's actions is chosen on it. */
  recordOf?: (row: Row) => SelectedRecord;
  shortcuts: Shortcut<Row>[];
  /** Without it, rows cannot be selected. */
  bulkActions?: (target: Target<Row>) => ReactNode;
  /** `row` is absent when the item is not on the page. */
  panel: (id: string, row: Row | undefined, page: ShownPage<Row> | undefined, close: () => void) => ReactNode;
}
