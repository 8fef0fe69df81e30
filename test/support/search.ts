/** Runs the telemetry jobs to their end, as a script would. */
import { SEARCHES } from '../../shared/api/investigate';
import { getTree, processesIn, startTree } from '../../shared/api/process-analysis';

async function finish(merlon, start, results, { body, query, ...who }) {
  const { job_id: jobId } = await merlon.call(start, { ...who, body });
  // The server holds each request for a while if the job is still running, so no pause is needed here.
  for (;;) {
    const answer = await merlon.call(results, { ...who, params: { jobId }, query });
    if (answer.completed >= answer.contacted) return { ...answer, jobId };
  }
}

/** The processes of a tree job's answer, parents first. */
export const membersOf = (answer) => [...processesIn(getTree.read(answer).root)];

export function searchesOf(merlon, org, as) {
  const who = { org, as };
  const rows = (type, body = {}, query = {}) =>
    finish(merlon, SEARCHES[type].start, SEARCHES[type].results, { ...who, body, query });
  return {
    rows,
    count: async (type, query) => (await rows(type, { query }, { rows: 0 })).num_found,
    counts: (type, body) =>
      finish(merlon, SEARCHES[type].startCounts, SEARCHES[type].counts, { ...who, body }),
    details: async (type, body) =>
      (await finish(merlon, SEARCHES[type].startDetails, SEARCHES[type].details, { ...who, body })).results,
    tree: (process_guid, format = 'tree') =>
      finish(merlon, startTree, getTree, { ...who, body: { process_guid }, query: { format } }),
    async facet(type, field, query) {
      const { terms } = await this.counts(type, { query, terms: { fields: [field], rows: 50 } });
      return Object.fromEntries(terms[0].values.map(({ id, total }) => [id, total]));
    },
  };
}
