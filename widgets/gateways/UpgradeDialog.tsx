import { useState, type ReactNode } from 'react';
import { searchDevices } from '../../shared/api/devices';
import * as api from '../../shared/api/gateways';
import { readPages } from '../../shared/client/pages';
import { toDevices } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { CheckField, SelectField } from '../../shared/ui/Field';
import { useLabel } from '../../shared/ui/labels';
import { Muted, Prose } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { useRequest } from '../../shared/ui/request';
import { Failure, Loading, Notice } from '../../shared/ui/States';
import { ShortTable } from '../../shared/ui/table/ShortTable';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { nameOf, type OfGateway } from './describe';
import { ineligibleAmong, MINIMUM_VERSIONS, type TooOld } from './eligibility';
import { gatewayMessages } from './messages';

const IN_USE = { status: ['ACTIVE'], os: Object.keys(MINIMUM_VERSIONS) };

export function UpgradeDialog({
  gateway,
  releases,
}: OfGateway & { releases: NonNullable<api.Firmware['available_versions']> }): ReactNode {
  const t = useMessages(gatewayMessages);
  const { client, can } = useTenant();
  const announce = useChanged();
  const [version, setVersion] = useState(releases[0]?.version ?? '');
  const [acceptedFor, setAcceptedFor] = useState<string>();
  const { data, error, isLoading, reload } = useRequest(
    'sensors',
    can(searchDevices)
      ? (signal) =>
          readPages((skipped, rows) =>
            client.call(searchDevices, { body: { criteria: IN_USE, start: skipped + 1, rows } }, signal),
          )
      : undefined,
  );
  const tooOld = ineligibleAmong(
    data?.rows ?? [],
    releases.find((one) => one.version === version)?.minimum_sensor_versions,
  );
  const isAccepted = acceptedFor === version;
  const name = nameOf(gateway);

  async function submit(): Promise<void> {
    await client.call(api.upgradeFirmware, { params: api.groupOf(gateway), body: { version } });
    announce('upgrade-gateway', t.upgradeStarted({ name }), { id: gateway.uuid, version });
  }

  return (
    <ChangeDialog
      title={t.upgradeTitle({ name })}
      width={560}
      submitLabel={t.upgradeSubmit}
      isDisabled={isLoading && !data}
      isValid={tooOld.length === 0 || isAccepted}
      fields={['version']}
      onSubmit={submit}
    >
      <SelectField
        name="version"
        label={t.version}
        options={releases.map((one) => one.version)}
        labelOf={visible}
        value={version}
        onChange={setVersion}
      />
      <Prose>{t.restarts}</Prose>
      {!can(searchDevices) && <Notice>{t.sensorsHidden}</Notice>}
      {isLoading && !data && <Loading label={t.checkingSensors} />}
      {error && <Failure error={error} title={t.sensorsFailed} onRetry={reload} />}
      {data && data.rows.length < data.total && <Muted>{t.partly({ count: data.rows.length })}</Muted>}
      {data && tooOld.length === 0 && data.rows.length >= data.total && (
        <Notice tone="good">{t.allEligible}</Notice>
      )}
      {tooOld.length > 0 && (
        <>
          <Ineligible groups={tooOld} />
          <CheckField
            label={t.accept}
            problem={!isAccepted && t.mustAccept}
            value={isAccepted}
            onChange={(isOn) => setAcceptedFor(isOn ? version : undefined)}
          />
        </>
      )}
    </ChangeDialog>
  );
}

function Ineligible({ groups }: { groups: TooOld[] }): ReactNode {
  const t = useMessages(gatewayMessages);
  const label = useLabel();
  // The vendor's inventory is not filtered by a bare version.
  const isLinked = useTenant().tenant.kind === 'linked';
  return (
    <>
      <Notice tone="warning">{t.ineligible(groups.reduce((sum, { count }) => sum + count, 0))}</Notice>
      <ShortTable
        label={t.ineligibleList}
        headings={[t.system, t.version, t.needs, t.sensors]}
        rows={groups.map(({ os, version, needs, count }) => [
          ...[label(os), visible(version), visible(needs)].map((text) => (
            <span key="" style={{ whiteSpace: 'nowrap' }}>
              {text}
            </span>
          )),
          isLinked ? (
            count
          ) : (
            <PageLink key="" to={toDevices({ ...IN_USE, os: [os], sensor_version: [version] })}>
              {count}
            </PageLink>
          ),
        ])}
      />
    </>
  );
}
