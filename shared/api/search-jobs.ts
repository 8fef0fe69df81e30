/** What the vendor's asynchronous searches have in common: a POST starts a job, and its results are asked for until whole. */
import type { Facet, FacetBody, SearchFilter, Suggestion } from './search';
import { readFacets } from './search';
import type { Bucket } from './alerts';
import type { Feature } from './permissions';

export interface JobStarted {
  job_id: string;
}

export interface WireProgress {
  contacted?: number;
  completed?: number;
  message?: string;
  /** The events of a process count their progress in these instead. */
  total_segments?: number;
  processed_segments?: number;
}

export interface Progress {
  completed: number;
  /** Searchers or segments. None means that the search has not started. */
  parts: number;
  isDone: boolean;
}

export function readJobId({ job_id }: JobStarted): string {
  return job_id.toString();
}

/** 0 of 0 means not started, unless the answer says that there is no data. */
export function readProgress(answer: WireProgress): Progress {
  if (answer.total_segments !== undefined) {
    const { total_segments: parts, processed_segments: completed = 0 } = answer;
    return { completed, parts, isDone: completed >= parts };
  }
  const { contacted: parts = 0, completed = 0, message = '' } = answer;
  return { completed, parts, isDone: parts > 0 ? completed >= parts : /no data available/i.test(message) };
}

export interface Collapse {
  /** Keeps one row for each value of these fields. */
  collapse_field?: string[] | null;
  collapse_sort?: { field: string; order: 'ASC' | 'DESC' }[] | null;
}

export interface RangeRequest {
  field: string;
  start: string | number;
  end: string | number;
  /** A number, or for a time such as `+1DAY`. */
  bucket_size: string | number;
}

export interface CountsBody extends SearchFilter, Collapse {
  terms?: FacetBody['terms'] | null;
  ranges?: RangeRequest[] | null;
}

export interface CountsAnswer extends WireProgress {
  terms: Facet[];
  ranges: (RangeRequest & { values: { name: string | number; total: number }[] })[];
  num_found: number;
}

export interface Counts extends Progress {
  facets: Facet[];
  found: number;
  /** Those of the first range asked for, if it is of a time. */
  buckets: Bucket[];
}

export function readCounts(answer: CountsAnswer): Counts {
  const buckets = (answer.ranges?.[0]?.values ?? []).map(({ name, total }) => ({
    time: Date.parse(String(name)),
    total,
  }));
  return {
    ...readProgress(answer),
    facets: readFacets(answer.terms ?? []),
    found: answer.num_found,
    buckets: buckets.filter(({ time }) => !Number.isNaN(time)),
  };
}

const FEATURE_OF_SKU = new Map<string, Feature>([
  ['threathunter', 'ENTERPRISE_EDR'],
  ['auth', 'ENTERPRISE_EDR'],
  ['defense', 'ENDPOINT_STANDARD'],
  ['xdr', 'XDR'],
]);

export function readSuggestions({ suggestions }: { suggestions: Suggestion[] }): Suggestion[] {
  const features = (skus: string[] = []): string[] => skus.map((sku) => FEATURE_OF_SKU.get(sku) ?? sku);
  return suggestions
    .map((suggestion) => ({
      ...suggestion,
      required_skus_all: features(suggestion.required_skus_all),
      required_skus_some: features(suggestion.required_skus_some),
    }))
    .sort((a, b) => b.weight - a.weight);
}
