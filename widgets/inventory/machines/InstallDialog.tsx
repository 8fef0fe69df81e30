import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/compute-resources';
import { MerlonError } from '../../../shared/client/errors';
import { FLEETS, resourceFilter, type VirtualFleet } from '../../../shared/search/fleet-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { useVersions } from '../../../shared/ui/devices/use-versions';
import { FormDialog } from '../../../shared/ui/Dialog';
import { CheckField, TextField } from '../../../shared/ui/Field';
import { Muted } from '../../../shared/ui/layout';
import { useRequest } from '../../../shared/ui/request';
import type { Target } from '../../../shared/ui/search/config';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { useToast } from '../../../shared/ui/Toasts';
import { installProblems, machineMessages } from '../messages';

/** Systems that take another's sensor. */
const KIT_OF_SYSTEM = new Map([
  ['SLES', 'SUSE'],
  ['CENTOS', 'RHEL'],
  ['ORACLE', 'RHEL'],
]);

function kitOf({ os_type = '' }: api.ComputeResource): string {
  return KIT_OF_SYSTEM.get(os_type) ?? os_type;
}

function sensorTypesFor(machines: api.ComputeResource[], versions: Record<string, string>): api.SensorType[] {
  const types = machines.map((machine): [string, api.SensorType] => {
    const [type, architecture] = [kitOf(machine), machine.os_architecture ?? '64'];
    const device_type = type === 'WINDOWS' ? type : 'LINUX';
    return [`${type} ${architecture}`, { device_type, architecture, type, version: versions[type] ?? '' }];
  });
  return [...new Map(types).values()];
}

interface Props {
  fleet: VirtualFleet;
  target: Target<api.ComputeResource>;
  onStarted: () => void;
}

export function InstallDialog({ fleet, target: { page, rows }, onStarted }: Props): ReactNode {
  const t = useMessages(machineMessages);
  const problemTexts = useMessages(installProblems);
  const { client, tenant, emit, show } = useTenant();
  const toast = useToast();
  const [isCustom, setCustom] = useState(false);
  const [edited, setEdited] = useState<string>();
  const request = useRequest([], async (signal) => {
    const body = { ...resourceFilter(page.filter, fleet), sort: [page.sort], rows: api.MAX_INSTALLS_AT_ONCE };
    return rows === 'all' ? client.call(api.searchResources, { body }, signal) : { rows, total: rows.length };
  });
  const template = useCall(api.getConfigTemplate, { query: { deployment_type: FLEETS[fleet] } });
  const found = request.data?.rows ?? [];
  const machines = found.filter(
    ({ eligibility, installation_status }) => eligibility === 'ELIGIBLE' && installation_status !== 'PENDING',
  );
  const { versions, isValid, fields } = useVersions(machines.map(kitOf));

  async function submit(): Promise<void> {
    const install_request = {
      compute_resources: machines.map(({ vcenter_uuid = '', uuid = '' }) => ({
        resource_manager_id: vcenter_uuid,
        compute_resource_id: uuid,
      })),
      sensor_types: sensorTypesFor(machines, versions),
    };
    const file = (isCustom ? edited : undefined) ?? template.data;
    const outcome = await client.call(api.installSensors, {
      body: { action_type: 'INSTALL', install_request, file },
    });
    const problems = outcome.problems
      .map((code) =>
        Object.hasOwn(problemTexts, code) ? problemTexts[code] : `${problemTexts.other} ${code}`,
      )
      .join(', ');
    if (!outcome.isAccepted) throw new MerlonError('invalid', t.refused({ problems }));
    emit('action', { action: 'install-sensors', ids: machines.map(({ id }) => id) });
    toast(problems ? { text: t.partly({ problems }), isError: true } : { text: t.started });
    onStarted();
  }

  return (
    <FormDialog
      title={t.installTitle({ machines: t.items(machines.length) })}
      submitLabel={t.installSubmit}
      width={520}
      isValid={isValid}
      isDisabled={machines.length === 0 || template.data === undefined}
      hasEdits={edited !== undefined}
      onSubmit={submit}
      onClose={() => show(undefined)}
    >
      <Loaded request={request}>
        {({ total }) => (
          <>
            <p>{t.installReach({ machines: t.items(machines.length), tenant: tenant.name })}</p>
            {found.length > machines.length && <Muted>{t.ineligible(found.length - machines.length)}</Muted>}
            {total > found.length && <Notice tone="warning">{t.capped({ count: found.length })}</Notice>}
            {fields}
          </>
        )}
      </Loaded>
      <Loaded request={template}>
        {(text) => (
          <>
            <CheckField label={t.customise} value={isCustom} onChange={setCustom} />
            {isCustom && (
              <TextField
                label={t.config}
                hint={t.configHint}
                rows={6}
                value={edited ?? text}
                onChange={setEdited}
              />
            )}
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
