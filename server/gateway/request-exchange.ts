import type { Call, Input, Shape } from '../../shared/api/call';
import type { Rights } from '../../shared/api/rights';
import type { Core } from '../core';
import type { User } from '../services/users';
import type { Passage } from './admit';
import type { Caller, SessionCaller } from './callers';
import type { Dispatch } from './dispatch';
import type { AuditNote, Exchange, TenantHandle } from './exchange';
import { parsed } from './json-bytes';

export function provided<T>(value: T | undefined, name: string): T {
  if (value === undefined) throw new Error(`This call's scope provides no ${name}.`);
  return value;
}

/** A class, because an object literal's getters are made anew for each request, which the gateway's throughput shows. */
export class RequestExchange implements Exchange {
  readonly params: Exchange['params'];
  readonly query: Exchange['query'];
  body: unknown;
  readonly ip: string;
  readonly isHttps: boolean;
  readonly locale: string;
  readonly possibleCaller: Caller | undefined;
  readonly #passage: Passage;
  readonly #dispatch: Dispatch;

  constructor(
    input: Input<Shape>,
    passage: Passage,
    readonly core: Core,
    dispatch: Dispatch,
  ) {
    this.params = input.params ?? {};
    this.query = input.query ?? {};
    this.body = input.body;
    this.ip = passage.ip;
    this.isHttps = passage.isForwardedHttps === true || core.settings.publicUrl.startsWith('https:');
    this.locale = passage.locale;
    this.possibleCaller = passage.caller;
    this.#passage = passage;
    this.#dispatch = dispatch;
  }

  get caller(): Caller {
    return provided(this.possibleCaller, 'caller');
  }

  get person(): SessionCaller {
    return provided(this.possibleCaller?.kind === 'session' ? this.possibleCaller : undefined, 'person');
  }

  get rights(): Rights {
    return provided(this.#passage.rights, 'rights');
  }

  get tenant(): TenantHandle {
    return {
      ...provided(this.#passage.tenant, 'tenant'),
      call: async <S extends Shape>(call: Call<S>, inner: Input<S>): Promise<S['answer']> =>
        parsed(
          await this.#dispatch(call, new RequestExchange(inner, this.#passage, this.core, this.#dispatch)),
        ),
    };
  }

  // Handlers take these apart from the exchange.
  setHeader = (name: string, value: string): void => void (this.#passage.headers[name] = value);
  noteForAudit = (note: AuditNote): void => void Object.assign(this.#passage.note, note);
  actAs = (user: User): void =>
    void Object.assign(this.#passage.note, { actor: user.email, org: user.homeOrg ?? null });
}
