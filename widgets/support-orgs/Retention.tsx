import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/entitlements';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { Muted } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { dataMessages, orgMessages } from './messages';
import type { OfOrg } from './parts';

export function Retention({ org }: OfOrg): ReactNode {
  const t = useMessages(dataMessages);
  const isLinked = org.kind === 'linked';
  const retention = useCall(api.getRetention, isLinked ? undefined : { params: { org: org.org_key } });
  const change = retention.data && (
    <Opener call={api.startExecution} look="link" dialog={<RetentionDialog org={org} now={retention.data} />}>
      {t.changeRetention}
    </Opener>
  );
  const describe = ({ retention_days, promised_days, request }: api.Retention): ReactNode => (
    <Muted>
      {retention_days ? t.keeps(Math.max(retention_days, promised_days)) : t.keepsAll}{' '}
      {promised_days > 0 && t.promised(promised_days)} {request && t.setBy({ person: request.requested_by })}
    </Muted>
  );
  return (
    <Section title={t.retention} aside={change}>
      {isLinked ? <Muted>{t.vendorRetention}</Muted> : <Loaded request={retention}>{describe}</Loaded>}
    </Section>
  );
}

function RetentionDialog({ org: { name, org_key }, now }: OfOrg & { now: api.Retention }): ReactNode {
  const t = useMessages(dataMessages);
  const { save } = useMessages(orgMessages);
  const [{ client }, announce] = [useTenant(), useChanged()];
  const classes = useCall(api.listRetentionClasses, { params: { org: org_key } });
  const [days, setDays] = useState(now.retention_days ?? 0);
  const lost = classes.data?.results.find(({ retention_days }) => retention_days === days)?.events_beyond;

  async function submit(): Promise<void> {
    await client.call(api.startExecution, {
      body: { operation: 'retention', org_key, retention_days: days || null },
    });
    announce('set-retention', t.retentionSaved({ name }), { id: org_key });
  }

  return (
    <ChangeDialog
      title={t.retentionTitle({ name })}
      submitLabel={lost ? t.deleteAndSave : save}
      submitLook={lost ? 'danger' : 'primary'}
      isDisabled={!classes.data || days === (now.retention_days ?? 0)}
      fields={['retention_days']}
      onSubmit={submit}
    >
      <Loaded request={classes}>
        {({ results }) => (
          <SelectField
            label={t.keepFor}
            name="retention_days"
            hint={now.promised_days > 0 ? t.promised(now.promised_days) : undefined}
            options={[0, ...results.map(({ retention_days }) => retention_days)]}
            labelOf={(option) => (option ? t.days(option) : t.noLimit)}
            value={days}
            onChange={setDays}
          />
        )}
      </Loaded>
      {lost !== undefined && <Notice tone="warning">{t.deletes(lost, { name, days })}</Notice>}
    </ChangeDialog>
  );
}
