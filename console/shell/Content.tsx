import { Building2, Compass, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import type { Session } from '../../shared/api/session';
import type { TenantContext, TenantSummary } from '../../shared/api/tenants';
import { useMessages } from '../../shared/ui/catalogue';
import { kitMessages } from '../../shared/ui/messages';
import type { Request } from '../../shared/ui/request';
import { consoleAddress } from '../../shared/search/address';
import { Empty, Failure, Loading } from '../../shared/ui/States';
import { AREAS } from '../areas';
import { consoleMessages } from '../messages';
import { AreaPage, type Look } from './AreaPage';
import { FirstDay } from './FirstDay';

interface Props extends Look {
  session: Session;
  tenants: TenantSummary[];
  tenant: TenantSummary | undefined;
  org: string | undefined;
  context: Request<TenantContext>;
  path: string;
  search: string;
}

/** The page that an address leads to, or the reason it leads to none. */
export function Content({
  session,
  tenants,
  tenant,
  org,
  context,
  path,
  search,
  theme,
  locale,
}: Props): ReactNode {
  const t = useMessages(consoleMessages);
  const kit = useMessages(kitMessages);
  const [firstTenant] = tenants;
  const area = AREAS.find(({ page }) => path.replace(/\/$/, '') === `/${page}`);

  const parent = AREAS.find(({ page, hasSubjectInPath }) => hasSubjectInPath && path.startsWith(`/${page}/`));
  if (!area && parent) {
    const params = new URLSearchParams(search);
    params.set(parent.subject?.params[0] ?? '', path.slice(parent.page.length + 2).replace(/\/.*/, ''));
    return <Redirect to={`/${parent.page}?${params}`} replace />;
  }
  if (!area && path !== '/') {
    return (
      <Empty icon={Compass} title={t.notFound} hint={t.notFoundHint}>
        <Link href="/">{t.goHome}</Link>
      </Empty>
    );
  }
  if (!firstTenant) {
    return session.isOperator ? (
      <FirstDay />
    ) : (
      <Empty icon={Building2} title={t.noTenants} hint={t.noGrants} />
    );
  }
  if (!tenant) {
    return (
      <Empty icon={Lock} title={t.wrongTenant} hint={t.wrongTenantHint({ org: org ?? '' })}>
        <Link href={consoleAddress({ page: '' }, firstTenant.org_key)}>
          {t.openTenant({ name: firstTenant.name })}
        </Link>
      </Empty>
    );
  }
  // A widget finds out for itself what the person may do, so it need not wait for the navigation.
  if (area) {
    const params = new URLSearchParams(search);
    const subject = area.subject?.params.map((name) => params.get(name)).find(Boolean) ?? undefined;
    return (
      <AreaPage
        key={`${area.page} ${tenant.org_key} ${subject}`}
        {...{ area, tenant, subject, search, theme, locale }}
      />
    );
  }
  if (context.error) return <Failure error={context.error} onRetry={context.reload} isLarge />;
  if (!context.data || context.isLoading) return <Loading isLarge />;
  const { permissions } = context.data.rights;
  const start = AREAS.find(({ permission, under }) => !under && permissions.includes(permission));
  if (!start) return <Empty icon={Lock} title={kit.error_forbidden} hint={kit.noPermission} />;
  return <Redirect to={consoleAddress(start, tenant.org_key)} replace />;
}
