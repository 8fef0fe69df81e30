import { useMemo, type ReactNode } from 'react';
import { FEATURES } from '../api/permissions';
import { refusalOf } from '../api/rights';
import { getContext, getFeatureFlags } from '../api/tenants';
import { createClient, type TokenSource } from '../client/client';
import { MerlonError } from '../client/errors';
import { useMessages } from '../ui/catalogue';
import { useDisplay } from '../ui/display';
import { useEvent } from '../ui/hooks';
import { kitMessages } from '../ui/messages';
import { useRequest } from '../ui/request';
import { consoleAddress, type Destination } from '../search/address';
import { Boundary, Failure, Loading } from '../ui/States';
import { TenantContext, type Tenant } from '../ui/tenant';
import { emit } from './events';
import type { Widget } from './widget';

interface Props {
  widget: Widget;
  all: Widget[];
  host: Element;
  props: Record<string, unknown>;
  baseUrl: string;
  org: string;
  tokens: TokenSource | undefined;
}

/** Loads a widget's code, learns what the caller may do in the tenant, and then draws the widget. */
export function TenantFrame({ widget, all, host, props, baseUrl, org, tokens }: Props): ReactNode {
  const t = useMessages(kitMessages);
  const { locale } = useDisplay();
  const isReadOnly = Boolean(props.readOnly);

  const reportError = useEvent(({ kind, code, message }: MerlonError) => {
    // These two are answers to what the person asked, and no concern of the host page.
    if (kind !== 'invalid' && kind !== 'not-found') emit(host, 'error', { kind, code, message });
  });
  const options = useMemo(
    () => ({ baseUrl, org, locale, tokens, onError: reportError }),
    [baseUrl, org, locale, tokens, reportError],
  );

  const start = useRequest([], async (signal) => {
    const askedAt = Date.now();
    const [Component, facts] = await Promise.all([
      widget.load(),
      createClient(options).call(getContext, {}, signal),
    ]);
    if (facts.widgets && !facts.widgets.includes(widget.name)) {
      const error = new MerlonError('config', t.widgetNotListed({ name: widget.name }));
      reportError(error);
      throw error;
    }
    // Measured from the asking, so that our idea of the server's time is never behind it.
    return { Component, facts, clockLead: Date.parse(facts.server_time) - askedAt + 1 };
  });
  const { Component, facts, clockLead = 0 } = start.data ?? {};
  const client = useMemo(() => createClient({ ...options, orgId: facts?.tenant.org_id }), [options, facts]);
  const flags = useRequest([], facts && ((signal) => client.call(getFeatureFlags, {}, signal)));
  // If they cannot be read, nothing is held back, and the server refuses what is not licensed.
  const features = flags.error ? FEATURES : flags.data;

  const tenant = useMemo((): Tenant | undefined => {
    if (!facts) return undefined;
    const rights = isReadOnly ? ({ ...facts.rights, access: 'read' } as const) : facts.rights;
    const addressOf = (destination: Destination): string => baseUrl + consoleAddress(destination, org);
    const listed = all.filter(({ name }) => facts.widgets?.includes(name) ?? true);
    return {
      ...facts,
      rights,
      client,
      features,
      reportError,
      isEmbedded: tokens !== undefined,
      instance: `${org} ${host.localName} ${host.id}`,
      contributions: listed.flatMap(({ contributes }) => contributes),
      now: () => Date.now() + clockLead,
      can: (call, body) => !refusalOf(rights, call, body),
      whyNot(call) {
        if (call.access === 'write' && facts.read_only_mode) return t.readOnlyMode;
        if (call.needsCloud && facts.tenant.kind === 'local') return t.needsLinkedTenant;
        return call.entitlement && features && !features.includes(call.entitlement)
          ? t.notEntitled
          : undefined;
      },
      emit: (name, detail) => void emit(host, name, detail),
      addressOf,
      navigate(destination) {
        const href = addressOf(destination);
        if (emit(host, 'navigate', { ...destination, org, href })) window.open(href, '_blank', 'noopener');
      },
    };
  }, [facts, isReadOnly, all, client, features, reportError, tokens, org, host, clockLead, t, baseUrl]);

  if (start.error) return <Failure error={start.error} onRetry={start.reload} isLarge />;
  if (!Component || !tenant) return <Loading isLarge />;
  return (
    <TenantContext.Provider value={tenant}>
      <Boundary isLarge>
        <Component {...props} />
      </Boundary>
    </TenantContext.Provider>
  );
}
