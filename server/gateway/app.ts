import { Hono, type Context } from 'hono';
import { ALL_CALLS } from '../../shared/api/all-calls';
import { BRAND_IMAGES } from '../../shared/api/branding';
import { callId, type Call } from '../../shared/api/call';
import { WIDGET_CALLS } from '../../shared/api/widget-calls.generated';
import type { Core } from '../core';
import { ApiError } from '../errors';
import { frameIdOf, frameOriginsOf } from '../services/frame-calls';
import { admit, type Passage } from './admit';
import type { Assets } from './assets';
import { audit } from './audit';
import { brandImageResponse } from './brand-images';
import { jobOwnerOf } from './callers';
import { clientOf } from './client';
import { contractOf } from './contracts/all';
import { createDispatch, type Dispatch, type Handlers } from './dispatch';
import { failureResponse, refusalFor } from './failures';
import { healthResponse } from './health';
import { parsed } from './json-bytes';
import { localeOf } from './language';
import {
  bytesResponse,
  csvResponse,
  errorResponse,
  jsonResponse,
  preflight,
  redirect,
  taggedResponse,
  textResponse,
} from './respond';

/** Two segments, since a page and an API can share the first: `/livequery/history` and `/livequery/v1`. */
const rootOf = (path: string): string => path.split('/', 3).join('/');
const API_ROOTS = new Set(ALL_CALLS.map((call) => rootOf(call.path)));

/** Under these, an unknown path is an API error and never a page. */
function isReserved(path: string): boolean {
  return /^\/(api|merlon|console|widgets)\//.test(path) || API_ROOTS.has(rootOf(path));
}

export function createApp(core: Core, handlers: Handlers, assets: Assets): Hono {
  const app = new Hono();
  const dispatch = (core.dispatch = createDispatch(handlers));
  const isLogging = core.logger.isLevelEnabled('debug');

  // The most literal path goes first, so that alerts/search_suggestions is never taken for an alert's id.
  const parameters = (call: Call): number => call.path.split('{').length;
  for (const call of ALL_CALLS.toSorted((a, b) => parameters(a) - parameters(b))) {
    app.on(call.method, call.path.replace(/\{(\w+)\}/g, ':$1'), (context) => {
      const { ip, isForwardedHttps } = clientOf(context, core.settings.trustedProxies);
      const passage: Passage = {
        ip,
        isForwardedHttps,
        path: context.req.path,
        locale: localeOf(context),
        headers: {},
        note: {},
      };
      const answering = serve(call, context, passage, core, dispatch);
      return isLogging ? logged(core, call, passage, answering) : answering;
    });
  }
  app.get('/healthz', () => healthResponse(core));
  app.get(`${BRAND_IMAGES}/:id`, (context) => brandImageResponse(core, context.req.param('id')));
  app.options('*', preflight);

  app.get('/embed/:widget', async (context) => {
    // Both are read as the page will read them, so that what may be framed is just what it then draws.
    const { pathname, searchParams } = new URL(context.req.url);
    if (!Object.keys(WIDGET_CALLS).some((name) => pathname === `/embed/${name}`)) {
      const names = Object.keys(WIDGET_CALLS).sort().join(', ');
      throw new ApiError(404, 'NOT_FOUND', `There is no such widget. These can be framed: ${names}.`);
    }
    const [org = '', ...others] = searchParams.getAll('org');
    const isKnown = others.length === 0 && searchParams.get('frame') === frameIdOf(core, org);
    const framers = isKnown ? frameOriginsOf(core, org) : [];
    return assets.respond(context, '/console/index.html', framers);
  });

  app.notFound(async (context) => {
    const { path, method } = context.req;
    const isPage = !isReserved(path) && /html/.test(context.req.header('Accept') ?? '');
    const file = isPage || /^\/[a-z-]*$/.test(path) ? '/console/index.html' : path;
    const asset = method === 'GET' || method === 'HEAD' ? await assets.respond(context, file) : undefined;
    return asset ?? errorResponse(context, new ApiError(404, 'NOT_FOUND', 'There is no such call.'));
  });

  app.onError((error, context) => failureResponse(core, context, error));
  return app;
}

/** The call stands as it is declared. A request's own path, query, headers and body may hold secrets. */
async function logged(
  core: Core,
  call: Call,
  passage: Passage,
  answering: Promise<Response>,
): Promise<Response> {
  const start = performance.now();
  const outcome: { status: number; code?: string } = await answering.catch(refusalFor);
  const { ip, caller, tenant } = passage;
  const { status, code: error_code } = outcome;
  const ms = Math.round(performance.now() - start);
  core.logger.debug(
    { call: callId(call), status, error_code, ms, ip, caller: caller?.id, org: tenant?.key },
    'Request',
  );
  return answering;
}

async function serve(
  call: Call,
  context: Context,
  passage: Passage,
  core: Core,
  dispatch: Dispatch,
): Promise<Response> {
  const contract = contractOf(callId(call));

  let answer: unknown;
  try {
    const exchange = await admit(call, context, passage, core, dispatch);
    const send = (): Promise<unknown> => dispatch(call, exchange);
    answer = await (contract.around?.(exchange, send) ?? send());
    const jobId = contract.jobId?.(parsed(answer) ?? {});
    if (jobId !== undefined) {
      const job = [exchange.tenant.key, String(jobId), jobOwnerOf(exchange.caller)] as const;
      if (contract.isSearchJob) core.jobOwners.recordSearch(...job);
      else await core.jobOwners.record(...job);
    }
    if (contract.redact) answer = contract.redact(parsed(answer));
    const devices = passage.caller?.kind === 'embed' ? passage.caller.claims.device_ids : undefined;
    if (devices && contract.confineAnswer) answer = contract.confineAnswer(parsed(answer), devices);
  } catch (error) {
    await audit(core, call, passage, error);
    if (contract.formPost && error instanceof ApiError)
      return redirect(contract.formPost.addressOnRefusal(error.code));
    throw error;
  }
  await audit(core, call, passage);
  if (answer instanceof Response) return answer;
  if (contract.hasEntityTag) return taggedResponse(context, answer);
  if (contract.isBinary) return bytesResponse(answer as AsyncIterable<Uint8Array>);
  if (call.download) return csvResponse(answer as AsyncIterable<Uint8Array>, context.req.query('time_zone'));
  return call.text ? textResponse(answer) : jsonResponse(context, answer, passage.headers);
}
