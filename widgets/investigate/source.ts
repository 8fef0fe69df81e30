import type { Activity } from '../../shared/api/activity';
import * as api from '../../shared/api/investigate';
import { MAX_SEARCH_DEPTH, type SearchFilter, type Sort, type Validation } from '../../shared/api/search';
import type { Counts, CountsBody, Progress } from '../../shared/api/search-jobs';
import type { Client } from '../../shared/client/client';
import { MerlonError } from '../../shared/client/errors';
import { cancelJob, FACET_ROWS, loadCounts, SEARCH_PACE, untilDone } from '../../shared/client/search-jobs';
import { narrow } from '../../shared/query/escape';
import { readTime } from '../../shared/query/scalars';
import { DAY, isoTime } from '../../shared/time/relative';
import type { PageRequest, Results, SearchSource } from '../../shared/ui/search/config';
import { facetsOf, unfinishedOf, withMatchAll } from '../../shared/ui/search/jobs';
import { eventIdOf } from '../../shared/ui/telemetry/describe';
import { SCOPES, type ScopeName } from './scopes';

/** A record or, when grouped, a group with its latest record. */
export interface FoundRow {
  key: string;
  id: string;
  activity: Activity;
  group?: api.ActivityGroup;
}

const NEWEST_FIRST: Sort = { field: 'device_timestamp', order: 'DESC' };
/** The vendor keeps nothing longer, and would answer "all time" with a bucket for every day since 1970. */
const VENDOR_RETENTION = 180 * DAY;

interface Options {
  client: Client;
  name: ScopeName;
  isLinked: boolean;
  maySuggest: boolean;
}

function validate(
  client: Client,
  type: api.SearchType,
  query: string,
  signal: AbortSignal,
): Promise<Validation> {
  if (type === 'processes') return client.call(api.validateProcessSearch, { body: { query } }, signal);
  if (type === 'unified') return client.call(api.validateUnifiedSearch, { body: { query } }, signal);
  const call = type === 'observations' ? api.validateObservationSearch : api.validateAuthSearch;
  return client.call(call, { query: { q: query } }, signal);
}

export function investigateSource({ client, name, isLinked, maySuggest }: Options): SearchSource<FoundRow> {
  const { type, extraMembers, severe } = SCOPES[name];
  const calls = api.SEARCHES[type];
  const collapse =
    name === 'files' ? { collapse_field: ['process_sha256'], collapse_sort: [NEWEST_FIRST] } : {};
  const bodyOf = (filter: SearchFilter): api.JobBody => ({ ...withMatchAll(filter), ...collapse });
  /** Other pages of the same search are read from its job. */
  let held: { key: string; jobId: string } | undefined;

  /** The vendor's groups and collapsed rows cannot be sorted by what they count. */
  function sortOf(sort: Sort, grouped: boolean): Sort[] {
    return [grouped || (isLinked && name === 'files') ? NEWEST_FIRST : sort];
  }

  function abandon(jobId: string): void {
    if (held?.jobId === jobId) held = undefined;
    if (!isLinked || type === 'processes') cancelJob(client, jobId);
  }

  function rowOf(activity: Activity, index: number, group?: api.ActivityGroup): FoundRow {
    const id = type === 'processes' ? (activity.process_guid ?? String(index)) : eventIdOf(activity);
    // The vendor can list one process more than once.
    return { key: `${index} ${id}`, id, activity, group };
  }

  async function readPage(
    jobId: string,
    request: PageRequest,
    signal: AbortSignal,
  ): Promise<Results<FoundRow> & { progress: Progress }> {
    const { fromRow, size: rows, groupBy, sort } = request;
    const [params, start] = [{ jobId }, fromRow - 1];
    if (groupBy) {
      const body = { fields: [groupBy], start, rows, sort: [sort], max_events_per_group: 1 };
      const answer = await client.call(calls.groups, { params, body }, signal);
      const groups = answer.groups.map((group, index) => rowOf(group.latest, index, group));
      return {
        progress: answer,
        rows: groups,
        total: Math.max(answer.available, start + groups.length),
        itemCount: answer.found,
      };
    }
    const answer = await client.call(calls.results, { params, query: { start, rows } }, signal);
    const { found, available } = answer;
    // The vendor counts what it found before collapsing it.
    const total = name === 'files' && available < MAX_SEARCH_DEPTH ? available : found;
    return {
      progress: answer,
      rows: answer.rows.map((row, index) => rowOf(row, index)),
      total,
      available,
      itemCount: total,
    };
  }

  async function page(
    request: PageRequest,
    signal: AbortSignal,
    onPartial: (results: Results<FoundRow>) => void,
  ): Promise<Results<FoundRow>> {
    const { filter, sort, grouped, revision } = request;
    const body = {
      ...bodyOf(filter),
      fields: ['*', ...extraMembers],
      rows: MAX_SEARCH_DEPTH,
      sort: sortOf(sort, grouped),
    };
    const key = JSON.stringify([body, revision]);
    const reused = held?.key === key ? held.jobId : undefined;
    // Not aborted with the rest: a job whose id never arrived could not be cancelled.
    const jobId = reused ?? (await client.call(calls.start, { body }));
    if (!signal.aborted) held = { key, jobId };
    try {
      const ask = async (): Promise<Results<FoundRow> & Progress> => {
        const { progress, ...results } = await readPage(jobId, request, signal);
        return { ...results, completed: progress.completed, parts: progress.parts, isDone: progress.isDone };
      };
      const last = await untilDone(ask, SEARCH_PACE, signal, (partial, retries) => {
        onPartial({ ...partial, unfinished: unfinishedOf(partial, retries) });
      });
      if (!last.isDone) abandon(jobId);
      return { ...last, unfinished: unfinishedOf(last) };
    } catch (error) {
      if (signal.aborted && !reused) abandon(jobId);
      if (!reused || !(error instanceof MerlonError) || error.kind !== 'not-found') throw error;
      // The job has expired, or was cancelled while this page was being asked for.
      held = undefined;
      return page(request, signal, onPartial);
    }
  }

  function count(body: CountsBody, signal: AbortSignal): Promise<Counts> {
    return loadCounts(
      client,
      calls,
      body,
      signal,
      isLinked ? undefined : (jobId) => cancelJob(client, jobId),
    );
  }

  return {
    page,

    async facets(filter, fields, _, signal) {
      return facetsOf(
        await count({ ...bodyOf(filter), terms: { fields, rows: FACET_ROWS } }, signal),
        fields,
      );
    },

    async timeline(filter, bucket_size, signal) {
      const size = readTime(`NOW${bucket_size}`, 0) ?? DAY;
      const { start, end } = filter.time_range;
      const from = Math.max(Date.parse(start), isLinked ? Date.parse(end) - VENDOR_RETENTION : 0);
      const ranges = [{ field: 'device_timestamp', start: isoTime(from - (from % size)), end, bucket_size }];
      const [all, marked] = await Promise.all([
        count({ ...bodyOf(filter), ranges }, signal),
        severe
          ? count({ ...bodyOf({ ...filter, query: narrow(filter.query, severe) }), ranges }, signal)
          : undefined,
      ]);
      return {
        all: all.buckets,
        severe: marked?.buckets ?? [],
        isPartial: !all.isDone || marked?.isDone === false,
      };
    },

    validate: (query, signal) => validate(client, type, query, signal),

    suggest: maySuggest
      ? (typed, signal) => client.call(calls.suggest, { query: { 'suggest.q': typed } }, signal)
      : undefined,

    exportLimit: MAX_SEARCH_DEPTH,

    startExport(filter, sort, grouped, signal) {
      const api_resource = type.toUpperCase() as Uppercase<api.SearchType>;
      const query = {
        ...bodyOf(filter),
        fields: ['*', ...extraMembers],
        rows: MAX_SEARCH_DEPTH,
        sort: sortOf(sort, grouped),
      };
      return client.call(api.exportEvents, { body: { api_resource, version: 'v2', query } }, signal);
    },
  };
}
