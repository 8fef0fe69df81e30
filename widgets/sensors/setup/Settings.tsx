import type { ReactNode } from 'react';
import { CLEAN_UPS, getAutoInstall, setAutoInstall } from '../../../shared/api/sensor-setup';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeList } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, Opener, useChanged } from '../../../shared/ui/changes';
import { Pill } from '../../../shared/ui/controls';
import { Forbidden } from '../../../shared/ui/Forbidden';
import { Prose, Row } from '../../../shared/ui/layout';
import { SettingCard } from '../../../shared/ui/SettingCard';
import { Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { useReady } from '../../../shared/ui/use-subject';
import { CardPage } from './CardPage';
import { CleanUpCard } from './CleanUp';
import { automaticMessages } from './messages';

function AutoInstallDialog({ enabled }: { enabled: boolean }): ReactNode {
  const t = useMessages(automaticMessages);
  const [{ client }, announce] = [useTenant(), useChanged()];

  async function submit(): Promise<void> {
    await client.call(setAutoInstall, { body: { enabled } });
    announce('update-sensor-setting', t.saved, { id: 'auto-install' });
  }

  return (
    <ChangeDialog title={t.autoInstall} submitLabel={enabled ? t.switchOn : t.switchOff} onSubmit={submit}>
      <ChangeList
        changes={[{ label: t.autoInstall, before: enabled ? t.off : t.on, after: enabled ? t.on : t.off }]}
      />
      <Prose>{enabled ? t.installsNow : t.installsNoMore}</Prose>
    </ChangeDialog>
  );
}

export function Settings({ tabs }: { tabs: ReactNode }): ReactNode {
  const t = useMessages(automaticMessages);
  const request = useCall(getAutoInstall, {});
  const { can, whyNot } = useTenant();
  useReady(request.data !== undefined || Boolean(whyNot(getAutoInstall)));
  if (!can(getAutoInstall)) return <Forbidden />;
  const changer = request.data !== undefined && (
    <Opener
      call={setAutoInstall}
      label={t.changeLabel({ name: t.autoInstall })}
      dialog={<AutoInstallDialog enabled={!request.data} />}
    >
      {t.change}
    </Opener>
  );
  return (
    <CardPage tabs={tabs}>
      <SettingCard call={getAutoInstall} title={t.autoInstall} hint={t.autoInstallHint} aside={changer}>
        <Loaded request={request} failureTitle={t.loadFailed}>
          {(isOn) => (
            <Row>
              <Pill $tone={isOn ? 'good' : 'plain'}>{isOn ? t.on : t.off}</Pill>
            </Row>
          )}
        </Loaded>
      </SettingCard>
      {CLEAN_UPS.map((name) => (
        <CleanUpCard key={name} name={name} />
      ))}
    </CardPage>
  );
}
