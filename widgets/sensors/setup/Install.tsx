import { useState, type ReactNode } from 'react';
import { getConfigTemplate } from '../../../shared/api/compute-resources';
import { filterKits, KIT_TYPES } from '../../../shared/api/sensor-kits';
import { downloadScriptPackage } from '../../../shared/api/sensor-setup';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, Opener } from '../../../shared/ui/changes';
import { areVersions, KitFields, kitWords, type Versions } from '../../../shared/ui/devices/KitFields';
import { useDeviceLabel } from '../../../shared/ui/devices/messages';
import { Muted, Prose } from '../../../shared/ui/layout';
import { Facts } from '../../../shared/ui/Panel';
import { saveFile } from '../../../shared/ui/save-file';
import { SettingCard } from '../../../shared/ui/SettingCard';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { useReady } from '../../../shared/ui/use-subject';
import { CardPage } from './CardPage';
import { CompanyCode } from './CompanyCode';
import { installMessages } from './messages';

function PackageDialog(): ReactNode {
  const t = useMessages(installMessages);
  const { client, emit } = useTenant();
  const [versions, setVersions] = useState<Versions>({});
  const sensor_types = Object.entries(versions).map(([type, version]) => {
    const device_type = type === 'WINDOWS' || type === 'MAC' ? type : 'LINUX';
    return { device_type, architecture: '64', type, version };
  });

  async function download(): Promise<void> {
    const configParams = await client.call(getConfigTemplate, { query: {} });
    const body = { sensor_url_request: { sensor_types }, configParams };
    saveFile(await client.call(downloadScriptPackage, { body }), 'sensor-install.zip');
    emit('action', { action: 'download-install-scripts' });
  }

  return (
    <ChangeDialog
      title={t.packageTitle}
      submitLabel={t.download}
      width={560}
      isValid={areVersions(versions)}
      isDisabled={sensor_types.length === 0}
      onSubmit={download}
    >
      <Prose>{t.packageAbout}</Prose>
      <KitFields kits={KIT_TYPES} none={t.leaveOut} value={versions} onChange={setVersions} />
      {sensor_types.length === 0 ? (
        <Muted>{t.needsKit}</Muted>
      ) : (
        <Notice tone="warning">{t.packageSecret}</Notice>
      )}
    </ChangeDialog>
  );
}

export function Install({ tabs }: { tabs: ReactNode }): ReactNode {
  const [t, words] = [useMessages(installMessages), useMessages(kitWords)];
  const label = useDeviceLabel();
  const request = useCall(filterKits, { body: { types: KIT_TYPES } });
  useReady(!request.isLoading);
  const packager = (
    <Opener call={downloadScriptPackage} dialog={<PackageDialog />}>
      {t.package}
    </Opener>
  );
  return (
    <CardPage tabs={tabs}>
      <SettingCard call={filterKits} title={t.kits} hint={t.kitsHint} aside={packager}>
        <Loaded request={request} failureTitle={t.kitsFailed}>
          {({ offered, excluded }) => (
            <>
              <Facts
                whenEmpty={t.noKits}
                facts={KIT_TYPES.map((kit) => [
                  label(kit),
                  offered.flatMap(({ type, version }) => (type === kit ? version : [])).join(', '),
                ])}
              />
              {excluded.length > 0 && <Muted>{words.macExcluded}</Muted>}
            </>
          )}
        </Loaded>
      </SettingCard>
      <CompanyCode kind="register" />
      <CompanyCode kind="deregister" />
    </CardPage>
  );
}
