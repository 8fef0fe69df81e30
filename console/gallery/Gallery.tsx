import { Building2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { searchAlerts } from '../../shared/api/alerts';
import type { Session } from '../../shared/api/session';
import type { TenantSummary } from '../../shared/api/tenants';
import { describeElement } from '../../shared/element/describe';
import { consoleAddress } from '../../shared/search/address';
import { useMessages } from '../../shared/ui/catalogue';
import { Select } from '../../shared/ui/controls';
import { useWidth } from '../../shared/ui/hooks';
import { Row, Spacer, Title } from '../../shared/ui/layout';
import { useRequest } from '../../shared/ui/request';
import { Empty, Loading } from '../../shared/ui/States';
import { color, line, radius } from '../../shared/ui/tokens';
import { WIDGETS } from '../../widgets/all';
import { Logo } from '../Logo';
import { clientFor } from '../session';
import { ABOUTS } from './abouts.generated';
import { galleryMessages } from './messages';
import { Workbench } from './Workbench';

const ELEMENTS = WIDGETS.map((widget) => describeElement(widget, ABOUTS[widget.name])).sort((a, b) =>
  a.name.localeCompare(b.name),
);
const WIDTH_FOR_LIST = 1100;
const WORST_ALERTS = { sort: [{ field: 'severity', order: 'DESC' as const }], rows: 20 };

function addressOf(org: string, widget: string): string {
  return consoleAddress({ page: 'widgets', params: { widget } }, org);
}

/** `/widgets`: every element, live, with the code that puts it in another page. */
export function Gallery({ session, tenants }: { session: Session; tenants: TenantSummary[] }): ReactNode {
  const t = useMessages(galleryMessages);
  const page = useRef<HTMLDivElement>(null);
  const hasList = useWidth(page) >= WIDTH_FOR_LIST;
  const params = new URLSearchParams(useSearch());
  const org = params.get('orgKey') ?? session.currentOrgKey ?? tenants[0]?.org_key ?? '';
  const tenant = tenants.find(({ org_key }) => org_key === org);
  const element = ELEMENTS.find(({ name }) => name === params.get('widget')) ?? ELEMENTS[0];
  const widget = element?.name ?? '';
  // If it fails, a widget that is about one thing asks for that thing itself.
  const alerts = useRequest(
    org,
    tenant && ((signal) => clientFor(tenant).call(searchAlerts, { body: WORST_ALERTS }, signal)),
  );
  const alert = alerts.data?.rows.find(({ process_guid }) => process_guid);

  useEffect(() => {
    const before = document.title;
    document.title = t.title;
    return () => void (document.title = before);
  }, [t]);

  function body(): ReactNode {
    if (!tenant || !element) return <Empty icon={Building2} title={t.noTenant} hint={t.noTenantHint} />;
    if (alerts.isLoading) return <Loading isLarge />;
    return <Workbench key={org} all={ELEMENTS} isWide={hasList} {...{ tenant, element, alert }} />;
  }

  return (
    <Page ref={page}>
      <Header as="header" $wrap $gap={12}>
        <Logo fill={color.accent} />
        <Title>{t.title}</Title>
        <Spacer />
        {!hasList && (
          <Select
            aria-label={t.widget}
            value={widget}
            onChange={(event) => navigate(addressOf(org, event.currentTarget.value))}
          >
            {ELEMENTS.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        )}
        <Select
          aria-label={t.tenant}
          value={tenant?.org_key ?? ''}
          onChange={(event) => navigate(addressOf(event.currentTarget.value, widget))}
        >
          {!tenant && <option value="" />}
          {tenants.map(({ org_key, name }) => (
            <option key={org_key} value={org_key}>
              {name}
            </option>
          ))}
        </Select>
        <Link href={tenant ? consoleAddress({ page: '' }, org) : '/'}>{t.toConsole}</Link>
      </Header>
      <Columns>
        {hasList && (
          <List aria-label={t.widgets}>
            {ELEMENTS.map(({ name }) => (
              <Link
                key={name}
                href={addressOf(org, name)}
                aria-current={name === widget ? 'page' : undefined}
              >
                {name}
              </Link>
            ))}
          </List>
        )}
        {body()}
      </Columns>
    </Page>
  );
}

const Page = styled.div`
  display: flex;
  flex-direction: column;
  height: 100%;
`;

const Header = styled(Row)`
  padding: 8px 16px;
  border-bottom: ${line};
  background: ${color.surface};

  h1 {
    color: ${color.muted};
    font-size: 16px;
    font-weight: 400;
  }
  select {
    width: auto;
    max-width: 220px;
  }
`;

const Columns = styled.div`
  display: flex;
  flex: 1;
  min-height: 0;
`;

const List = styled.nav`
  flex: none;
  width: 156px;
  padding: 8px;
  overflow: auto;
  border-right: ${line};
  background: ${color.surface};

  a {
    display: block;
    padding: 5px 8px;
    border-radius: ${radius.control};
    color: ${color.text};
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    background: ${color.accentSoft};
    color: ${color.accent};
  }
`;
