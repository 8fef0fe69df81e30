/** The upgrade from sensor groups. */
import { Boxes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { GROUP_ERRORS, upgradeToAssetGroups } from '../../shared/api/asset-groups';
import { listSensorGroups } from '../../shared/api/sensor-groups';
import type { Client } from '../../shared/client/client';
import { MerlonError } from '../../shared/client/errors';
import { sleep } from '../../shared/client/poll';
import { SECOND } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeReview } from '../../shared/ui/ChangeReview';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { usePolicyName } from '../../shared/ui/devices/use-policies';
import { CheckField } from '../../shared/ui/Field';
import { isUpgraded } from '../../shared/ui/groups/upgraded';
import { useLifetime } from '../../shared/ui/hooks';
import { Empty, Loaded, Loading } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { useReady } from '../../shared/ui/use-subject';
import { groupMessages } from './messages';

const FLAG_INTERVAL = 10 * SECOND;
const FLAG_INTERVAL_AFTER_ERROR = 30 * SECOND;
const FLAG_ATTEMPTS = 60;

async function finishes(client: Client, signal: AbortSignal): Promise<boolean> {
  for (let attempt = 1; attempt <= FLAG_ATTEMPTS; attempt++) {
    const isDone = await client.call(isUpgraded, {}, signal).catch(() => undefined);
    if (isDone) return true;
    if (attempt < FLAG_ATTEMPTS)
      await sleep(isDone === false ? FLAG_INTERVAL : FLAG_INTERVAL_AFTER_ERROR, signal);
  }
  return false;
}

function UpgradeDialog(): ReactNode {
  const t = useMessages(groupMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const lifetime = useLifetime();
  const policyName = usePolicyName();
  const request = useCall(listSensorGroups, {});
  const [converts, setConverts] = useState(true);
  const [isWaiting, setWaiting] = useState(false);

  async function submit(): Promise<void> {
    await client
      .call(upgradeToAssetGroups, { body: { migrate_msm_groups: converts } })
      .catch((error: unknown) => {
        const hasBegun = error instanceof MerlonError && error.code === GROUP_ERRORS.NO_NAME;
        throw hasBegun ? new MerlonError('invalid', t.upgradeRunning) : error;
      });
    setWaiting(true);
    if (!(await finishes(client, lifetime()).finally(() => setWaiting(false))))
      throw new MerlonError('upstream', t.upgradeSlow);
    announce('upgrade-to-asset-groups', t.upgraded);
  }

  return (
    <ChangeDialog
      title={t.upgradeDialog}
      width={560}
      submitLabel={t.upgradeSubmit}
      isDisabled={!request.data}
      onSubmit={submit}
    >
      <CheckField label={t.convert} value={converts} onChange={setConverts} />
      <Loaded request={request} failureTitle={t.sensorGroupsFailed}>
        {({ groups }) => (
          <ChangeReview
            changes={groups.map(({ name, device_count, policy_id }) => ({
              label: name,
              before: t.sensorGroup({ devices: t.devices(device_count) }),
              after: converts ? t.converted({ policy: policyName(String(policy_id)) }) : undefined,
            }))}
            devices={groups.reduce((sum, { device_count }) => sum + device_count, 0)}
          >
            {t.upgradeEffect}
          </ChangeReview>
        )}
      </Loaded>
      {isWaiting && <Loading label={t.upgrading} />}
    </ChangeDialog>
  );
}

export function UpgradePage(): ReactNode {
  const t = useMessages(groupMessages);
  const mayUpgrade = useTenant().can(upgradeToAssetGroups, { migrate_msm_groups: true });
  useReady(true);
  return (
    <Empty
      icon={Boxes}
      title={t.upgradeTitle}
      hint={mayUpgrade ? t.upgradeHint : `${t.upgradeHint} ${t.upgradeAsk}`}
    >
      {mayUpgrade && (
        <Opener call={upgradeToAssetGroups} look="primary" dialog={<UpgradeDialog />}>
          {t.upgrade}
        </Opener>
      )}
    </Empty>
  );
}
