import type { Feature, Permission } from './permissions';

/** The types of one call. `params` leaves out `org` and `orgId`, which the client fills in. */
export interface Shape {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  /** What travels on the wire. */
  answer: unknown;
  /** What `read` makes of the answer, for calls whose wire format has quirks. */
  result?: unknown;
}

export type Input<S extends Shape> = Omit<S, 'answer' | 'result'>;
export type Result<S extends Shape> = S extends { result: infer R } ? R : S['answer'];

/**
 * Who may be asking. `self` concerns the caller's own account, `tenant` one tenant, `tenants` all that the
 * caller is granted, and `server` the installation.
 */
type Scope = 'anonymous' | 'self' | 'tenant' | 'tenants' | 'server';

export type NamedAction = 'quarantine' | 'ban' | 'uninstall' | 'live-response';

export interface Call<S extends Shape = Shape> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  access: 'read' | 'write';
  scope: Scope;
  /** `tenant` calls go to the vendor on a linked tenant. `merlon` calls are always answered here. */
  home: 'tenant' | 'merlon';
  permission?: Permission;
  /** Further permissions that a particular body needs. */
  bodyPermissions?(body: S['body']): Permission[];
  /** An embed token must name it in `actions`. */
  action?: NamedAction;
  /** The same, where that depends on the body. */
  bodyAction?(body: S['body']): NamedAction | undefined;
  entitlement?: Feature;
  /** Needs a sensor or the vendor's cloud, so a local tenant cannot answer it. */
  needsCloud?: boolean;
  /** A read that starts a job for its caller, so two alike are never merged into one. */
  startsWork?: boolean;
  /** Its body is bytes rather than JSON. */
  upload?: boolean;
  /** Its body travels as this multipart form. */
  form?(body: S['body']): FormData;
  /** Answers plain text rather than JSON. */
  text?: boolean;
  /** Answers a file rather than JSON. */
  download?: boolean;
  read?(answer: S['answer']): Result<S>;
  /** Never set. It carries the call's types. */
  readonly shape?: S;
}

/* @__NO_SIDE_EFFECTS__ */
export function declareCall<S extends Shape>(call: Call<S>): Call<S> {
  return call;
}

/** One string for each call, so that looking something up by it need not join and hash it again. */
const ids = new WeakMap<object, string>();

export function callId(call: Pick<Call, 'method' | 'path'>): string {
  if (!ids.has(call)) ids.set(call, `${call.method} ${call.path}`);
  return ids.get(call) as string;
}

/** Colons stay as they are, because the vendor's ids hold them and travel unescaped. */
function encodeSegment(value: string | number): string {
  return encodeURIComponent(value).replaceAll('%3A', ':');
}

export function pathOf(
  call: Pick<Call, 'path'>,
  params: Record<string, string | number | undefined>,
  query: Shape['query'] = {},
): string {
  const path = call.path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = params[name];
    if (value === undefined || !isPathSegment(String(value))) {
      throw new RangeError(`"${value ?? ''}" cannot be used as ${name}.`);
    }
    return encodeSegment(value);
  });
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  return search.size > 0 ? `${path}?${search}` : path;
}

/** URL parsers fold empty and dot segments away, which would turn one call into another. */
export function isPathSegment(value: string): boolean {
  return !/^\.{0,2}$/.test(value);
}

export const ORG_HEADER = 'X-Merlon-Org';

export interface ErrorAnswer {
  error_code: string;
  message: string;
  field?: string;
  /** Finds a failure in the server's log. */
  reference?: string;
  /** These two are the vendor's own, where it refused. */
  vendor_status?: number;
  translation_key?: string;
}
