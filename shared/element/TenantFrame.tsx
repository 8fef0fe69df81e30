import { useCallback, useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import { FEATURES } from '../api/permissions';
import { getContext, getFeatureFlags } from '../api/tenants';
import { createClient, type ClientOptions } from '../client/client';
import { MerlonError } from '../client/errors';
import { consoleAddress, type Destination } from '../search/address';
import { useBrand } from '../ui/brand';
import { useMessages } from '../ui/catalogue';
import { useDisplay } from '../ui/display';
import { useEvent } from '../ui/hooks';
import { withWords } from '../ui/language';
import { onDemand } from '../ui/lazy';
import { kitMessages } from '../ui/messages';
import { useRequest, useUrgentRequest } from '../ui/request';
import { Boundary, Failure, Loading } from '../ui/States';
import type { Reach, TenantBasics } from '../ui/tenant';
import { TenantScope } from '../ui/TenantScope';
import { emit } from './events';
import { openingTime, takeAnswer, takeStartTime } from './head-start';
import type { Pivot } from './PivotDialog';
import type { MerlonProvider } from './provider';
import { RefreshContext, useComposition } from './use-composition';
import type { Widget } from './widget';

const PivotDialog = onDemand(async () => (await import('./PivotDialog')).PivotDialog);

interface Props {
  widget: Widget;
  all: Widget[];
  host: Element;
  props: Record<string, unknown>;
  baseUrl: string;
  org: string;
  /** Absent where the session cookie is the credential. */
  tokenHolder: MerlonProvider | undefined;
}

/** Loads a widget's code, learns what the caller may do in the tenant, and then draws the widget. */
export function TenantFrame({ widget, all, host, props, baseUrl, org, tokenHolder }: Props): ReactNode {
  const t = useMessages(kitMessages);
  const { locale } = useDisplay();
  const isReadOnly = Boolean(props.readOnly);
  const { isInPlace } = useComposition();
  const [pivot, setPivot] = useState<Pivot>();
  const follow = useEvent((destination: Pivot, href: string) => {
    if (isInPlace) setPivot(destination);
    else window.open(href, '_blank', 'noopener');
  });

  const reportError = useEvent(({ kind, code, message }: MerlonError) => {
    // These two are answers to what the person asked, and no concern of the host page.
    if (kind !== 'invalid' && kind !== 'not-found') emit(host, 'error', { kind, code, message });
  });
  const reach = useCallback(
    (org: string, orgId?: number): Reach => {
      const addressOf = (destination: Destination): string => baseUrl + consoleAddress(destination, org);
      const tokens = tokenHolder?.tokensFor(org);
      const answerTo: ClientOptions['answerTo'] = (...request) => takeAnswer(host, ...request);
      return {
        client: createClient({ baseUrl, org, orgId, locale, tokens, answerTo, onError: reportError }),
        addressOf,
        navigate(destination) {
          const href = addressOf(destination);
          if (emit(host, 'navigate', { ...destination, org, href })) follow({ ...destination, org }, href);
        },
      };
    },
    [baseUrl, locale, tokenHolder, reportError, host, follow],
  );

  const start = useUrgentRequest([], async (signal) => {
    const sentAt = takeStartTime(host);
    const askedAt = sentAt ?? Date.now();
    const [Component, facts] = await Promise.all([
      withWords(widget.load()),
      reach(org).client.call(getContext, {}, signal),
    ]);
    if (facts.widgets && !facts.widgets.includes(widget.name)) {
      const error = new MerlonError('config', t.widgetNotListed({ name: widget.name }));
      reportError(error);
      throw error;
    }
    // Measured from the asking, so that our idea of the server's time is never behind it.
    const clockLead = Date.parse(facts.server_time) - askedAt + 1;
    return { Component, facts, clockLead, openedAt: openingTime(facts, sentAt) };
  });
  const retry = useEvent(() => start.error && start.reload());
  const refreshes = useContext(RefreshContext);
  useEffect(retry, [refreshes, retry]);
  const { Component, facts, clockLead = 0, openedAt } = start.data ?? {};
  useBrand(facts?.brand);
  const reached = useMemo(() => reach(org, facts?.tenant.org_id), [reach, org, facts]);
  const flags = useRequest([], facts && ((signal) => reached.client.call(getFeatureFlags, {}, signal)));
  // If they cannot be read, nothing is held back, and the server refuses what is not licensed.
  const features = flags.error ? FEATURES : flags.data;

  // It never changes, or an effect that emits would do so again when the licences arrive.
  const announce = useCallback<TenantBasics['emit']>((name, detail) => void emit(host, name, detail), [host]);

  const basics = useMemo((): TenantBasics | undefined => {
    if (!facts) return undefined;
    const listed = all.filter(({ name }) => facts.widgets?.includes(name) ?? true);
    return {
      ...facts,
      ...reached,
      rights: isReadOnly ? { ...facts.rights, access: 'read' } : facts.rights,
      reach,
      features,
      reportError,
      isEmbedded: tokenHolder !== undefined,
      instance: `${org} ${host.localName} ${host.id}`,
      contributions: listed.flatMap(({ contributes }) => contributes),
      openedAt,
      now: () => Date.now() + clockLead,
      emit: announce,
    };
  }, [
    facts,
    isReadOnly,
    all,
    reached,
    reach,
    features,
    reportError,
    tokenHolder,
    org,
    host,
    clockLead,
    openedAt,
    announce,
  ]);

  if (start.error) return <Failure error={start.error} onRetry={start.reload} isLarge />;
  if (!Component || !basics) return <Loading isLarge />;
  return (
    <TenantScope basics={basics}>
      <Component {...props} />
      <Boundary>
        {pivot && (
          <PivotDialog
            {...{ pivot, isReadOnly }}
            listed={basics.widgets}
            onClose={() => setPivot(undefined)}
          />
        )}
      </Boundary>
    </TenantScope>
  );
}
