import type { ReactNode } from 'react';
import { COMPATIBILITY_KEY, getRegistryKey, sendRegistryKey } from '../../shared/api/general-settings';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Pill } from '../../shared/ui/controls';
import { Facts } from '../../shared/ui/Panel';
import { SettingCard } from '../../shared/ui/SettingCard';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { settingMessages } from './messages';
import { FleetReview } from './parts';

export function RegistryKey(): ReactNode {
  const t = useMessages(settingMessages);
  const request = useCall(getRegistryKey, {});
  const sender = request.data === false && (
    <Opener call={sendRegistryKey} dialog={<SendDialog />}>
      {t.send}
    </Opener>
  );
  return (
    <SettingCard call={getRegistryKey} title={t.registry} hint={t.registryHint} aside={sender}>
      <Loaded request={request} failureTitle={t.registryFailed}>
        {(isSent) => (
          <Facts
            facts={[
              [t.state, <Pill $tone={isSent ? 'good' : 'plain'}>{isSent ? t.isSent : t.notSent}</Pill>],
              [t.key, <code>{COMPATIBILITY_KEY.path}</code>],
              [t.value, <code>{COMPATIBILITY_KEY.name}</code>],
            ]}
          />
        )}
      </Loaded>
    </SettingCard>
  );
}

function SendDialog(): ReactNode {
  const t = useMessages(settingMessages);
  const [{ client }, announce] = [useTenant(), useChanged()];

  async function submit(): Promise<void> {
    await client.call(sendRegistryKey, { body: { enabled: true } });
    announce('send-registry-key', t.sent);
  }

  return (
    <ChangeDialog title={t.sendTitle} submitLabel={t.sendSubmit} onSubmit={submit}>
      <FleetReview
        change={{ label: t.registry, before: t.notSent, after: t.isSent }}
        criteria={{ os: ['WINDOWS'] }}
      >
        {t.sendReach}
      </FleetReview>
    </ChangeDialog>
  );
}
