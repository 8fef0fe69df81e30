/** The request and answer parts that the vendor's search calls have in common. */

export interface WireTimeRange {
  /** Such as `-3h` or `-2w`. It wins over `start` and `end`. */
  range?: string | null;
  /** What telemetry searches call `range`. */
  window?: string | null;
  start?: string | null;
  end?: string | null;
}

type Scalar = string | number | boolean;
export type Criteria = Record<string, Scalar | Scalar[] | WireTimeRange | null>;

export interface SearchFilter {
  query?: string | null;
  criteria?: Criteria | null;
  exclusions?: Criteria | null;
  time_range?: WireTimeRange | null;
}

export interface Sort {
  field: string;
  order: 'ASC' | 'DESC';
}

export interface SearchBody extends SearchFilter {
  start?: number | null;
  rows?: number | null;
  sort?: Sort[] | null;
}

export interface SearchAnswer<Row> {
  results: Row[];
  num_found: number;
  num_available?: number;
}

export interface FacetBody extends SearchFilter {
  terms: { fields: string[]; rows?: number | null };
}

export interface FacetValue {
  id: string;
  name: string;
  total: number;
}

export interface Facet {
  field: string;
  values: FacetValue[];
  /** The counting was not finished. */
  isPartial?: boolean;
}

export interface Validation {
  valid: boolean;
  /** It holds a value with no field. */
  value_search_query?: boolean;
  warning_code?: string;
  invalid_message?: string;
  invalid_trigger_offset?: number;
  translation_key?: string;
}

export interface Suggestion {
  term: string;
  weight: number;
  required_skus_all?: string[];
  required_skus_some?: string[];
}

export interface Page<Row> {
  rows: Row[];
  total: number;
}

/** A record as the vendor sends it: any member can be absent or null. */
export type WithNulls<T> = { [Name in keyof T]?: T[Name] | null };

export function withoutNulls<T>(record: WithNulls<T>): Partial<T> {
  const present = Object.entries(record).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(present) as Partial<T>;
}

/** No search reaches past this row. */
export const MAX_SEARCH_DEPTH = 10_000;

/** The vendor promises no order for values, and spells fields in either case. */
export function readFacets(facets: Facet[]): Facet[] {
  return facets.map(({ field, values }) => ({
    field: field.toLowerCase(),
    values: values
      .map(({ id, name, total }) => ({ id: String(id), name: String(name), total }))
      .filter(({ id }) => id !== '')
      .sort((a, b) => b.total - a.total),
  }));
}

type Found<Row> = Pick<SearchAnswer<Row>, 'results' | 'num_found'>;

export function pageOf<Wire, Row>({ results, num_found }: Found<Wire>, read: (row: Wire) => Row): Page<Row> {
  return { rows: results.map((row) => read(row)), total: num_found };
}

/** For rows that are used as they come. */
export function wholePageOf<Row>(answer: Found<Row>): Page<Row> {
  return pageOf(answer, (row) => row);
}
