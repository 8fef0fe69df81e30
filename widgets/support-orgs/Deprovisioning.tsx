import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/entitlements';
import { MerlonError } from '../../shared/client/errors';
import { poll } from '../../shared/client/poll';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { SelectField, TextField } from '../../shared/ui/Field';
import { useLifetime } from '../../shared/ui/hooks';
import { Muted, Prose, Row } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Section } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import { Loaded, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { useFormats } from '../../shared/ui/Time';
import { dataMessages } from './messages';
import { Confirm, nullWhen, type OfOrg } from './parts';

const PACE = { delay: 250, growth: 1.3, maxDelay: 3000, maxTries: 20 };

type Props = OfOrg & { onDeleted: () => void };

export function Deprovisioning({ org, onDeleted }: Props): ReactNode {
  const t = useMessages(dataMessages);
  const { client } = useTenant();
  const formats = useFormats();
  const { name, org_key } = org;
  const latest = useRequest([org_key], async (signal) => ({
    execution: await client
      .call(api.getDeprovisioning, { params: { org: org_key } }, signal)
      .catch(nullWhen('DEREGISTRATION_NOTFOUND')),
  }));
  const cancel = (
    <Confirm
      org={org}
      title={t.cancelTitle({ name })}
      effect={t.cancels}
      submitLabel={t.cancelSubmit}
      send={() => client.call(api.startExecution, { body: { operation: 'cancel_deprovision', org_key } })}
      action="cancel-deprovision"
      done={t.cancelled({ name })}
    />
  );
  const isLeaving = org.status === 'DEPROVISIONING';

  function describe(execution: api.Execution | null): ReactNode {
    if (execution?.status !== 'WAIT') return <Muted>{t.deprovisionAbout}</Muted>;
    const time = formats.time(Date.parse(execution.due_time ?? ''), 'minute');
    return <Notice tone="critical">{t.waiting({ time, person: execution.requested_by })}</Notice>;
  }

  if (org.is_built_in)
    return (
      <Section title={t.deprovisioning}>
        <Muted>{t.builtIn}</Muted>
      </Section>
    );
  return (
    <Section title={t.deprovisioning}>
      <Loaded request={latest}>{({ execution }) => describe(execution)}</Loaded>
      <Row>
        <Opener
          call={api.startExecution}
          dialog={isLeaving ? cancel : <DeprovisionDialog {...{ org, onDeleted }} />}
        >
          {isLeaving ? t.cancel : t.deprovision}
        </Opener>
      </Row>
    </Section>
  );
}

function DeprovisionDialog({ org: { name, org_key, kind }, onDeleted }: Props): ReactNode {
  const t = useMessages(dataMessages);
  const [{ client }, announce, lifetime] = [useTenant(), useChanged(), useLifetime()];
  const { required } = useMessages(kitMessages);
  const [grace_days, setGrace] = useState<number>(api.GRACE_DAYS[0]);
  const [typed, setTyped] = useState('');
  const [hasBegun, setBegun] = useState(false);

  async function outcome(signal: AbortSignal): Promise<api.Execution | undefined> {
    const execution = await client.call(api.getDeprovisioning, { params: { org: org_key } }, signal);
    return execution.status === 'IN_PROGRESS' ? undefined : execution;
  }

  async function submit(): Promise<void> {
    const signal = lifetime();
    const body = { operation: 'deprovision', org_key, grace_days, confirm_key: typed } as const;
    if (!hasBegun) await client.call(api.startExecution, { body });
    setBegun(true);
    const execution = await poll(() => outcome(signal), PACE, signal);
    if (!execution) throw new MerlonError('invalid', t.slow);
    const isGone = execution.status === 'SUCCEEDED';
    if (isGone) onDeleted();
    announce('deprovision', (isGone ? t.gone : t.scheduled)({ name }), { id: org_key });
  }

  return (
    <ChangeDialog
      title={t.deprovisionTitle({ name })}
      submitLabel={t.deprovisionSubmit}
      submitLook="danger"
      isValid={typed.trim() !== ''}
      fields={['confirm_key']}
      onSubmit={submit}
    >
      <Prose>{t.erases({ name, key: org_key })}</Prose>
      {kind === 'linked' && <Notice>{t.vendorKeeps}</Notice>}
      <SelectField
        label={t.when}
        options={api.GRACE_DAYS}
        labelOf={(days) => (days ? t.after(days) : t.atOnce)}
        value={grace_days}
        onChange={setGrace}
      />
      <TextField
        label={t.confirm({ key: org_key })}
        name="confirm_key"
        autoComplete="off"
        problem={!typed.trim() && required}
        value={typed}
        onChange={setTyped}
      />
    </ChangeDialog>
  );
}
