/** What a widget's components know of their surroundings: one tenant, one caller, and the host page. */
import { createContext, useContext, type ReactNode } from 'react';
import type { Call, Input, Result, Shape } from '../api/call';
import type { Feature } from '../api/permissions';
import type { TenantContext as TenantFacts } from '../api/tenants';
import type { Client } from '../client/client';
import type { MerlonError } from '../client/errors';
import type { WidgetEvents } from '../element/events';
import type { Contribution } from '../element/slots';
import type { Destination } from '../search/address';
import { useRequest, type Request } from './request';

/** The ways into one tenant. */
export interface Reach {
  client: Client;
  /** A page's address in the console. */
  addressOf: (destination: Destination) => string;
  navigate: (destination: Destination) => void;
}

export interface TenantBasics extends TenantFacts, Reach {
  /** Leads to another tenant of the same server. Calls that name it by number need `orgId`. */
  reach?: (org: string, orgId?: number) => Reach;
  /** Not known until they have loaded. */
  features: readonly Feature[] | undefined;
  isEmbedded: boolean;
  /** Tells this element's saved state from that of its twin on the same page. */
  instance: string;
  contributions: Contribution[];
  /** The server's clock, which decides what "the last hour" holds. */
  now: () => number;
  /** What an element's first search runs up to, if it is to be the one that was sent ahead. */
  openedAt?: number;
  emit: <Name extends keyof WidgetEvents>(name: Name, detail: WidgetEvents[Name]) => void;
  reportError: (error: MerlonError) => void;
}

export interface Tenant extends TenantBasics {
  /** Whether the person may make a call. What they may not do is hidden. */
  can: <S extends Shape>(call: Call<S>, body?: S['body']) => boolean;
  /** Why this tenant cannot answer a call just now. Such controls are disabled, with the reason. */
  whyNot: (call: Call) => string | undefined;
  /** Draws a dialog in place of the last one, or none. */
  show: (dialog: ReactNode) => void;
}

export const TenantContext = createContext<Tenant | undefined>(undefined);

export function useTenant(): Tenant {
  const tenant = useContext(TenantContext);
  if (!tenant) throw new Error('This component works only inside a widget.');
  return tenant;
}

/** Reads a call's answer. It rests without an input, and where the call is not allowed or cannot be answered. */
export function useCall<S extends Shape>(
  call: Call<S>,
  input: NoInfer<Input<S>> | undefined,
  revision?: unknown,
): Request<Result<S>> {
  const { client, can, whyNot } = useTenant();
  const isPossible = input && can(call) && !whyNot(call);
  return useRequest(
    [call.path, input, revision],
    isPossible ? (signal) => client.call(call, input, signal) : undefined,
  );
}
