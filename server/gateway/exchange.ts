import type { Call, Input, Shape } from '../../shared/api/call';
import type { Rights } from '../../shared/api/rights';
import type { Core } from '../core';
import type { Tenant } from '../services/tenants';
import type { User } from '../services/users';
import type { Caller, SessionCaller } from './callers';

/** A tenant as one request sees it. `call` works alike on every kind of tenant. */
export interface TenantHandle extends Tenant {
  call<S extends Shape>(call: Call<S>, input: Input<S>): Promise<S['answer']>;
}

/** What a handler knows better than its contract. `org` is the trail to file under, and null is the server's. */
export interface AuditNote {
  words?: string;
  actor?: string;
  org?: string | null;
}

/** One request that has passed the gateway's checks. */
export interface Exchange<S extends Shape = Shape> {
  core: Core;
  params: NonNullable<S['params']>;
  query: NonNullable<S['query']>;
  body: S['body'];
  ip: string;
  /** By the public URL, or by a trusted proxy's word. */
  isHttps: boolean;
  /** The request's `Preferred-Locale`, or empty. */
  locale: string;
  /** For `anonymous` calls, which may have none. */
  possibleCaller: Caller | undefined;
  /** Reading one of the next four where the call's scope does not provide it is a programming error. */
  readonly caller: Caller;
  readonly person: SessionCaller;
  readonly tenant: TenantHandle;
  readonly rights: Rights;
  setHeader: (name: string, value: string) => void;
  /** Names the person behind an anonymous call, for the audit trail. */
  actAs: (user: User) => void;
  noteForAudit: (note: AuditNote) => void;
}

type Answered<S extends Shape> = S['answer'] extends undefined ? void : S['answer'];

export interface Handler<S extends Shape = Shape> {
  call: Call<S>;
  handle(exchange: Exchange<S>): unknown;
}

export function answer<S extends Shape>(
  call: Call<S>,
  handle: (exchange: Exchange<S>) => NoInfer<Answered<S> | Promise<Answered<S>>>,
): Handler<S> {
  return { call, handle };
}
