import { useStore } from '@nanostores/react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLocation } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { checkHealth } from '../../shared/api/support';
import type { Session } from '../../shared/api/session';
import { getContext, type TenantSummary } from '../../shared/api/tenants';
import { MINUTE } from '../../shared/time/relative';
import { useWidth } from '../../shared/ui/hooks';
import { onDemand } from '../../shared/ui/lazy';
import { $preferences } from '../../shared/ui/preferences';
import { useRequest } from '../../shared/ui/request';
import { Boundary } from '../../shared/ui/States';
import { useRepeat } from '../../shared/ui/use-repeat';
import { AREAS } from '../areas';
import { $brandChanges, useWearing } from '../brand';
import { $reportingTenant } from '../error-log';
import { $locale } from '../locale';
import { clientFor } from '../session';
import { AccessBanner } from './AccessBanner';
import { Content } from './Content';
import { HealthBanner } from './HealthBanner';
import { Sidebar } from './Sidebar';
import { TopBar } from './TopBar';
import { UpgradeBanner } from './UpgradeBanner';

const GuidePanel = onDemand(async () => (await import('../guide/GuidePanel')).GuidePanel);

const WIDTH_FOR_SIDEBAR = 900;
const WIDTH_FOR_GUIDE_BESIDE = 1400;
const HEALTH_INTERVAL = 5 * MINUTE;

export function Shell({ session, tenants }: { session: Session; tenants: TenantSummary[] }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const hasSidebar = width >= WIDTH_FOR_SIDEBAR;
  const guideButton = useRef<HTMLButtonElement>(null);
  const [showsGuide, setShowsGuide] = useState(false);
  const [path] = useLocation();
  const search = useSearch();
  const { theme = 'auto' } = useStore($preferences);
  const locale = useStore($locale);

  // The tenant belongs to the tab. The account's default only starts a tab that names none.
  const [lastOrg, setLastOrg] = useState(session.currentOrgKey ?? undefined);
  const org = new URLSearchParams(search).get('orgKey') ?? lastOrg;
  const tenant = tenants.find(({ org_key }) => org_key === org);
  if (tenant && org !== lastOrg) setLastOrg(org);
  useEffect(() => $reportingTenant.set(tenant), [tenant]);

  const context = useRequest(
    [org, useStore($brandChanges)],
    tenant && ((signal) => clientFor(tenant).call(getContext, {}, signal)),
  );
  useWearing(context.data?.brand, Boolean(context.data) && !context.isLoading);
  const permissions = context.data?.rights.permissions;
  const isOperator = context.data?.actor.isOperator;
  const areas = useMemo(
    () =>
      AREAS.filter(
        ({ permission, under, isForOperator }) =>
          !under && permissions?.includes(permission) && (!isForOperator || isOperator),
      ),
    [permissions, isOperator],
  );

  const [checks, setChecks] = useState(0);
  const health = useRequest(checks, (signal) => clientFor().call(checkHealth, {}, signal));
  useRepeat(() => setChecks(checks + 1), HEALTH_INTERVAL);

  // Widgets learn the mode when they start, so they start again when it changes.
  const [mode, setMode] = useState({ isReadOnly: health.data?.read_only_mode, changes: 0 });
  if (health.data && health.data.read_only_mode !== mode.isReadOnly) {
    setMode({
      isReadOnly: health.data.read_only_mode,
      changes: mode.changes + Number(mode.isReadOnly !== undefined),
    });
  }

  return (
    <Frame ref={frame}>
      {hasSidebar && <Sidebar {...{ areas, org, path }} />}
      <Column>
        <TopBar
          {...{ session, tenants, tenant, areas, hasSidebar, guideButton, showsGuide, setShowsGuide }}
        />
        <HealthBanner health={health} />
        <UpgradeBanner checks={checks} />
        <AccessBanner {...{ session, tenant }} permissions={context.isLoading ? undefined : permissions} />
        <Main>
          <Content
            key={mode.changes}
            {...{ session, tenants, tenant, org, context, path, search, theme, locale }}
          />
        </Main>
      </Column>
      <Boundary>
        {showsGuide && (
          <GuidePanel
            widget={AREAS.find(({ page }) => path === `/${page}`)?.widget}
            isCovering={width < WIDTH_FOR_GUIDE_BESIDE}
            onClose={() => {
              setShowsGuide(false);
              guideButton.current?.focus();
            }}
          />
        )}
      </Boundary>
    </Frame>
  );
}

const Frame = styled.div`
  display: flex;
  height: 100%;
`;

const Column = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
`;

const Main = styled.main`
  flex: 1;
  min-height: 0;

  merlon-provider > * {
    height: 100%;
  }
`;
