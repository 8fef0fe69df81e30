import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { TenantSummary } from '../../shared/api/tenants';
import type { WidgetEvents } from '../../shared/element/events';
import { useMessages } from '../../shared/ui/catalogue';
import type { Theme } from '../../shared/ui/display';
import { consoleAddress, stateFromAddress } from '../../shared/search/address';
import { TENANT_CHANGES } from '../../shared/search/mssp-links';
import type { Area } from '../areas';
import { elementOf } from '../elements';
import { $brandChanges, useProductName } from '../brand';
import { reportError } from '../error-log';
import { consoleMessages } from '../messages';
import { endSession, reloadTenants } from '../session';

export interface Look {
  theme: Theme;
  locale: string;
}

interface Props extends Look {
  area: Area;
  tenant: TenantSummary;
  /** What the page is about, on pages that are about one thing. */
  subject: string | undefined;
  search: string;
}

function withoutPassing(search: string, { passing = [] }: Area): string {
  const params = new URLSearchParams(search);
  for (const name of ['s[open]', ...passing]) params.delete(name);
  return params.toString();
}

/** Mounts the same element that a portal would, and keeps its state and the address in step. */
export function AreaPage({ area, tenant, subject, search, theme, locale }: Props): ReactNode {
  const t = useMessages(consoleMessages);
  const widget = useRef<HTMLElement>(null);
  /** The address that the widget is known to show. */
  const shown = useRef<string>(undefined);
  const org = tenant.org_key;
  const product = useProductName();

  useLayoutEffect(() => {
    if (!new URLSearchParams(search).has('orgKey')) {
      navigate(`${location.pathname}?orgKey=${org}${search.replace('?', '&')}`, { replace: true });
    }
    if (widget.current && shown.current !== location.search)
      Object.assign(widget.current, { state: stateFromAddress(location.search, area.page, area.stateParam) });
    shown.current = location.search;
  }, [search, org, area]);

  useLayoutEffect(() => {
    const controller = new AbortController();
    function on<Name extends keyof WidgetEvents>(
      name: Name,
      listener: (event: CustomEvent<WidgetEvents[Name]>) => void,
    ): void {
      widget.current?.addEventListener(`merlon-${name}`, listener as EventListener, controller);
    }
    on('state', ({ detail }) => {
      const params = { [area.subject?.params[0] ?? '']: subject };
      const address = new URL(consoleAddress({ page: area.page, params, state: detail }, org), location.href);
      const isFirstStep = area.passing !== undefined && !/[?&]s(\[|%5B)/.test(location.search);
      // Stepping through alerts must not bury the searches in the history.
      const replace =
        withoutPassing(address.search, area) === withoutPassing(location.search, area) || isFirstStep;
      shown.current = address.search;
      navigate(address.href, { replace });
    });
    on('navigate', (event) => {
      event.preventDefault();
      navigate(event.detail.href);
    });
    on('action', ({ detail }) => TENANT_CHANGES.includes(detail.action) && reloadTenants());
    on(
      'action',
      ({ detail }) => detail.action === 'save-brand' && $brandChanges.set($brandChanges.get() + 1),
    );
    on('error', ({ detail }) => {
      if (detail.kind === 'auth') endSession('expired');
      if (detail.kind === 'render') reportError(detail.message);
    });
    return () => controller.abort();
  }, [area, org, subject]);

  useEffect(() => {
    document.title = t.pageTitle({ page: t[area.label], tenant: tenant.name, product });
    return () => void (document.title = product);
  }, [t, area, tenant, product]);

  const given = Object.entries(area.params ?? {}).map(([property, name]): [string, string] => [
    property,
    new URLSearchParams(search).get(name) ?? '',
  ]);
  const [Provider, Widget] = [elementOf('provider'), elementOf(area.widget)];
  return (
    <Provider {...{ org, theme, locale }}>
      <Widget
        ref={widget}
        {...area.props}
        {...Object.fromEntries(given)}
        {...(area.subject && { [area.subject.property]: subject })}
      />
    </Provider>
  );
}
