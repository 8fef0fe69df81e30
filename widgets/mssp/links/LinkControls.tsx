import type { ReactNode } from 'react';
import { rekeyLink, removeLink, testLink } from '../../../shared/api/links';
import type { TenantSummary } from '../../../shared/api/tenants';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { FormDialog } from '../../../shared/ui/Dialog';
import { readAgain, useAction } from '../../../shared/ui/request';
import { Failure, Spinner } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { useToast } from '../../../shared/ui/Toasts';
import { linkMessages } from '../messages';
import { useCredentials } from './fields';
import { ReportDialog } from './ReportDialog';

interface Props {
  tenant: TenantSummary;
  onUnlinked: () => void;
}

export function LinkControls({ tenant, onUnlinked }: Props): ReactNode {
  const t = useMessages(linkMessages);
  const { client, can, whyNot, show } = useTenant();
  const { run, isBusy, error } = useAction();
  const control = { disabled: isBusy || Boolean(whyNot(testLink)), title: whyNot(testLink) };
  async function test(): Promise<void> {
    const report = await client.call(testLink, { params: { tenantKey: tenant.org_key }, body: {} });
    readAgain();
    show(<ReportDialog report={report} />);
  }
  if (!can(testLink)) return null;
  return (
    <>
      <Button {...control} onClick={() => run(test)}>
        {isBusy && <Spinner />}
        {t.test}
      </Button>
      <Button {...control} onClick={() => show(<RekeyDialog tenant={tenant} />)}>
        {t.rekey}
      </Button>
      <Button {...control} onClick={() => show(<UnlinkDialog {...{ tenant, onUnlinked }} />)}>
        {t.unlink}
      </Button>
      {error && (
        <div style={{ width: '100%' }}>
          <Failure error={error} />
        </div>
      )}
    </>
  );
}

function RekeyDialog({ tenant }: Pick<Props, 'tenant'>): ReactNode {
  const t = useMessages(linkMessages);
  const { client, emit, show } = useTenant();
  const { values, isValid, fields } = useCredentials(tenant.vendor_url);
  async function submit(): Promise<void> {
    const report = await client.call(rekeyLink, { params: { tenantKey: tenant.org_key }, body: values });
    emit('action', { action: 'link-tenant', org: tenant.org_key });
    readAgain();
    show(<ReportDialog report={report} />);
  }
  return (
    <FormDialog
      title={t.rekeyTitle({ name: tenant.name })}
      submitLabel={t.rekeySubmit}
      isValid={isValid}
      hasEdits={values.token !== ''}
      fields={['url', 'token']}
      leadsOn
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.rekeyAbout}</p>
      {fields}
    </FormDialog>
  );
}

function UnlinkDialog({ tenant: { org_key, name }, onUnlinked }: Props): ReactNode {
  const t = useMessages(linkMessages);
  const { client, emit, show } = useTenant();
  const toast = useToast();
  async function submit(): Promise<void> {
    await client.call(removeLink, { params: { tenantKey: org_key } });
    emit('action', { action: 'unlink-tenant', org: org_key });
    toast({ text: t.unlinked({ name }) });
    onUnlinked();
    readAgain();
  }
  return (
    <FormDialog
      title={t.unlinkTitle({ name })}
      submitLabel={t.unlinkSubmit}
      submitLook="danger"
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <p>{t.unlinkReach}</p>
    </FormDialog>
  );
}
