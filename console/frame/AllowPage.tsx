import type { ReactNode } from 'react';
import { issueFrameToken } from '../../shared/api/frames';
import type { Session } from '../../shared/api/session';
import type { TenantSummary } from '../../shared/api/tenants';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { Muted } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Facts } from '../../shared/ui/Panel';
import { Notice } from '../../shared/ui/States';
import { clientFor } from '../session';
import { FormPage } from '../sign-in/FormPage';
import { scopeFrom } from './address';
import { frameMessages } from './messages';

/** The popup of a frame. The token goes only to a page of Merlon's own origin, never to the page around it. */
export function AllowPage({ session, tenants }: { session: Session; tenants: TenantSummary[] }): ReactNode {
  const t = useMessages(frameMessages);
  const kit = useMessages(kitMessages);
  const params = new URLSearchParams(location.search);
  const org = params.get('org') ?? '';
  const tenant = tenants.find(({ org_key }) => org_key === org);
  const framedBy = params.get('framed-by') || undefined;
  const scope = scopeFrom(params.get('widget') ?? '', params);
  const frame = window.opener as Window | null;
  const cancel = <LinkButton onClick={() => window.close()}>{kit.cancel}</LinkButton>;

  if (!frame || !tenant) {
    return (
      <FormPage title={t.allowTitle} width={440} footer={cancel}>
        <Notice tone="critical">{frame ? t.noTenant({ org }) : t.noFrame}</Notice>
      </FormPage>
    );
  }

  async function run(): Promise<void> {
    const token = await clientFor(tenant).call(issueFrameToken, { body: { ...scope, framed_by: framedBy } });
    frame?.postMessage({ type: 'merlon-token', ...token }, location.origin);
  }

  const submit = { label: t.allow, isValid: true, failureTitle: t.allowFailed, run };
  return (
    <FormPage title={t.allowTitle} width={440} submit={submit} footer={cancel}>
      <Facts
        facts={[
          [t.page, framedBy],
          [t.tenant, tenant.name],
          [t.widgets, scope.widgets.join(', ')],
          [t.access, t[scope.access]],
          [t.actions, scope.actions?.join(', ')],
          [t.devices, scope.device_ids?.join(', ')],
          [t.account, session.loginName],
        ]}
      />
      <Muted>{t.terms}</Muted>
    </FormPage>
  );
}
