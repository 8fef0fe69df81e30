import type { Activity } from '../../shared/api/activity';
import { exportEvents, type Rows } from '../../shared/api/investigate';
import * as api from '../../shared/api/process-analysis';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import type { Counts } from '../../shared/api/search-jobs';
import type { Client } from '../../shared/client/client';
import { FACET_PACE, FACET_ROWS, SEARCH_PACE, untilDone } from '../../shared/client/search-jobs';
import type { Results, SearchSource } from '../../shared/ui/search/config';
import { facetsOf, unfinishedOf, withMatchAll } from '../../shared/ui/search/jobs';

function resultsOf(answer: Rows, retries?: number): Results<Activity> {
  const { rows, found, available } = answer;
  return { rows, available, total: found, itemCount: found, unfinished: unfinishedOf(answer, retries) };
}

export function eventsSource(
  client: Client,
  processGuid: string,
  maySuggest: boolean,
): SearchSource<Activity> {
  const params = { processGuid };
  return {
    async page({ filter, sort, fromRow, size }, signal, onPartial) {
      const body = { ...withMatchAll(filter), sort: [sort], start: fromRow - 1, rows: size };
      const ask = (): Promise<Rows> => client.call(api.searchProcessEvents, { params, body }, signal);
      return resultsOf(
        await untilDone(ask, SEARCH_PACE, signal, (partial, retries) =>
          onPartial(resultsOf(partial, retries)),
        ),
      );
    },

    async facets(filter, fields, _, signal) {
      const body = { ...withMatchAll(filter), terms: { fields, rows: FACET_ROWS } };
      const ask = (): Promise<Counts> => client.call(api.countProcessEvents, { params, body }, signal);
      return facetsOf(await untilDone(ask, FACET_PACE, signal), fields);
    },

    validate: (query, signal) => client.call(api.validateEventSearch, { body: { query } }, signal),

    suggest: maySuggest
      ? (typed, signal) => client.call(api.suggestEventTerms, { query: { 'suggest.q': typed } }, signal)
      : undefined,

    exportLimit: MAX_SEARCH_DEPTH,

    startExport(filter, sort, _, signal) {
      const query = { ...withMatchAll(filter), sort: [sort], rows: MAX_SEARCH_DEPTH };
      const body = {
        api_resource: 'PROCESS_EVENTS',
        version: 'v2',
        process_guid: processGuid,
        query,
      } as const;
      return client.call(exportEvents, { body }, signal);
    },
  };
}
