/** One process: its place in the tree, and its events. */
import { readActivity, type Activity, type WireActivity } from './activity';
import { declareCall } from './call';
import {
  INVESTIGATE_BASE,
  readRows,
  readsTelemetry,
  startsSearch,
  type Rows,
  type RowsAnswer,
  type SuggestShape,
} from './investigate';
import type { SearchBody, Validation } from './search';
import {
  readCounts,
  readJobId,
  readProgress,
  readSuggestions,
  type Counts,
  type CountsAnswer,
  type CountsBody,
  type JobStarted,
  type Progress,
  type WireProgress,
} from './search-jobs';

export interface WireTree extends WireActivity {
  children?: WireTree[] | null;
}

export interface WireSummary {
  process: WireActivity | null;
  parent: WireActivity | null;
  siblings: WireActivity[] | null;
  children: WireActivity[] | null;
}

export interface TreeAnswer extends WireProgress {
  /** Empty on success. */
  exception?: string;
  tree?: WireTree | null;
  summary?: WireSummary | null;
}

export interface TreeProcess {
  guid: string;
  /** As the tree nests it, which outranks what the row itself says. */
  parentGuid: string | undefined;
  process: Activity;
}

export interface TreePart extends Progress {
  /** Such as `NOT_FOUND`, or that some of the data is missing. */
  exception: string | undefined;
  processes: TreeProcess[];
}

/** A large tree takes long to read, so that is left to `processesIn`. */
export type UnreadTree = Omit<TreePart, 'processes'> & { root: WireTree };

/** Parents come before their children. There is no recursion, since a chain can be thousands deep. */
export function* processesIn(root: WireTree): Generator<TreeProcess> {
  const queue: [WireTree, string | undefined][] = [[root, undefined]];
  for (const [{ children, ...row }, above] of queue) {
    const process = readActivity(row);
    const guid = process.process_guid;
    if (guid) yield { guid, parentGuid: above ?? process.parent_guid, process };
    for (const child of children ?? []) queue.push([child, guid]);
  }
}

function treeOf({ process, parent, siblings, children }: WireSummary): WireTree {
  const subject = { ...process, children };
  return parent ? { ...parent, children: [subject, ...(siblings ?? [])] } : subject;
}

export const startTree = declareCall<{
  body: { process_guid: string; parent_guid?: string | null };
  answer: JobStarted;
  result: string;
}>({ ...startsSearch, path: `${INVESTIGATE_BASE}/processes/summary_jobs`, read: readJobId });

/** The root need not be the process that was asked for. Both formats are read into the same form. */
export const getTree = declareCall<{
  params: { jobId: string };
  query: { format: 'tree' | 'summary' };
  answer: TreeAnswer;
  result: UnreadTree;
}>({
  ...readsTelemetry,
  method: 'GET',
  path: `${INVESTIGATE_BASE}/processes/summary_jobs/{jobId}/results`,
  read: (answer) => ({
    ...readProgress(answer),
    exception: answer.exception || undefined,
    root: answer.tree ?? (answer.summary ? treeOf(answer.summary) : {}),
  }),
});

const EVENTS = `${INVESTIGATE_BASE}/events/{processGuid}`;
const readsEvents = { ...readsTelemetry, method: 'POST', entitlement: 'ENTERPRISE_EDR' } as const;
type OfProcess = { params: { processGuid: string } };

/** There is no job: the same request is sent again until every segment is processed. */
export const searchProcessEvents = declareCall<
  OfProcess & { body: SearchBody; answer: RowsAnswer; result: Rows }
>({ ...readsEvents, path: `${EVENTS}/_search`, read: readRows });

export const countProcessEvents = declareCall<
  OfProcess & { body: CountsBody; answer: CountsAnswer; result: Counts }
>({ ...readsEvents, path: `${EVENTS}/_facet`, read: readCounts });

export const suggestEventTerms = declareCall<SuggestShape>({
  ...readsEvents,
  method: 'GET',
  path: '/api/investigate/v1/orgs/{org}/events/search_suggestions',
  read: readSuggestions,
});

export const validateEventSearch = declareCall<{ body: { query: string }; answer: Validation }>({
  ...readsEvents,
  path: '/api/investigate/v1/orgs/{org}/events/search_validation',
});
