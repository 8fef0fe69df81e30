/** A stand-in for the vendor's cloud, on loopback. */
import { listen, sendJson } from './listen';

export const FAULTS = {
  limited: (seconds) => (_, response) =>
    sendJson(response, { message: 'Slow down' }, 429, { 'Retry-After': seconds }),
  broken: (_, response) => sendJson(response, { message: 'Out of order' }, 500),
  html: (_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end('<h1>Maintenance</h1>'),
  unfinished: (_, response) => sendJson(response, { results: [], num_found: 0, contacted: 2, completed: 1 }),
  silent: () => undefined,
  cut: (request) => request.socket.destroy(),
  refused: (_, response) => response.writeHead(403).end(),
};

/** `answer` handles whatever no fault does. `fault` can be set at any time, for the paths that `faultyPaths` matches. */
export async function startVendor(answer) {
  const vendor = {
    key: 'VENDORSECRET0123456789AB/VENDORID',
    requests: [],
    fault: undefined,
    faultyPaths: /./,
  };
  const server = await listen((request, response, body) => {
    vendor.requests.push({ method: request.method, url: request.url, headers: request.headers, body });
    if (request.headers['x-auth-token'] !== vendor.key) return response.writeHead(401).end();
    const isFaulty = vendor.fault && vendor.faultyPaths.test(request.url);
    return (isFaulty ? vendor.fault : answer)(request, response, body);
  });
  return Object.assign(vendor, server);
}

/** The calls that we make and that have no public evidence. The vendor may well refuse them to an API key. */
const NOT_PUBLIC = [
  /^\/api\/(watchlistmgr|feedsearch)|watchlist_evaluation|report_hits|binary_analysis|sandbox_executions/,
  /^\/livequery.*(templates\/_facet|recommendations)/,
  /rules\/changes|rule_configs\/rules|^\/hbfw-api|orgs\/\w+\/(configs\/presentation|sensor_settings)/,
  /_validate$|^\/containerservice|^\/api\/xdre|^\/merlon|^\/appservices\/v5/,
  /\/unified\/|\/processes\/.*group_results|\/(processes|events)\/search_suggestions/,
  /investigate\/v1\/.*\/search_jobs|event_export|summary\/signature/,
  /^\/compliance\/.*(_clone|\/bundles\/)/,
  /^\/applianceservice\/v2|liveresponse\/kill|liveresponse\/.*files\/[^/]+$/,
  /rule_group|policies_order|policy_summary|query_validation|msm_upgrade|asset_groups.*(attributes|_export)/,
  /^\/tau\/|grouped_alerts\/_histogram|assessment\/api\/v1\/vulnerabilities/,
];

/** A second Merlon plays the vendor, and answers only public calls. With `org`, that tenant answers for every key. */
export function backedBy(merlon, org) {
  return async (request, response, body) => {
    const isRefused = request.method === 'PATCH' || NOT_PUBLIC.some((pattern) => pattern.test(request.url));
    if (isRefused) return response.writeHead(403).end();
    const headers = {
      'X-Auth-Token': merlon.apiToken,
      'Content-Type': request.headers['content-type'] ?? '',
    };
    const answer = await fetch(
      merlon.url + (org ? request.url.replace(/\/orgs\/\w+/, `/orgs/${org}`) : request.url),
      {
        method: request.method,
        headers,
        body: body || undefined,
      },
    );
    response.writeHead(answer.status, { 'Content-Type': answer.headers.get('Content-Type') ?? 'text/plain' });
    response.end(Buffer.from(await answer.arrayBuffer()));
  };
}
