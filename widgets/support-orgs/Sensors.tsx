import { useState, type ReactNode } from 'react';
import type { SensorKit } from '../../shared/api/sensor-kits';
import * as api from '../../shared/api/support-orgs';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { CheckList } from '../../shared/ui/CheckList';
import { useDeviceLabel } from '../../shared/ui/devices/messages';
import { Muted, Prose } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { Canaries } from './Canaries';
import { InternalSettings } from './InternalSettings';
import { orgMessages, sensorMessages } from './messages';
import type { OfOrg } from './parts';

export function Sensors({ org }: OfOrg): ReactNode {
  const t = useMessages(sensorMessages);
  if (org.kind !== 'demo') return <Notice>{t[org.kind]}</Notice>;
  return (
    <>
      <Notice>{t.simulated}</Notice>
      <Kits org={org} />
      <Canaries org={org} />
      <InternalSettings org={org} />
    </>
  );
}

function Kits({ org }: OfOrg): ReactNode {
  const t = useMessages(sensorMessages);
  const available = useCall(api.listAvailableKits, {});
  const own = useCall(api.listOrgKits, { params: { orgId: org.org_id } });
  const publish = available.data && own.data && (
    <Opener
      call={api.publishKits}
      look="link"
      dialog={<KitsDialog org={org} all={available.data.kits} published={own.data.kits} />}
    >
      {t.publish}
    </Opener>
  );
  return (
    <Section title={t.kits} aside={publish}>
      <Loaded request={available}>
        {(all) => (
          <Loaded request={own}>
            {({ kits }) => <Muted>{t.kitCount({ published: kits.length, all: all.kits.length })}</Muted>}
          </Loaded>
        )}
      </Loaded>
    </Section>
  );
}

function KitsDialog({
  org,
  all,
  published,
}: OfOrg & { all: SensorKit[]; published: SensorKit[] }): ReactNode {
  const t = useMessages(sensorMessages);
  const [{ client }, announce, label] = [useTenant(), useChanged(), useDeviceLabel()];
  const [first] = useState(published.map(api.kitId));
  const [chosen, setChosen] = useState(first);

  async function submit(): Promise<void> {
    const kits = all.filter((kit) => chosen.includes(api.kitId(kit)));
    await client.call(api.publishKits, { params: { orgId: org.org_id }, body: { kits } });
    announce('publish-kits', t.published({ name: org.name }), { id: org.org_key });
  }

  return (
    <ChangeDialog
      title={t.publishTitle({ name: org.name })}
      submitLabel={useMessages(orgMessages).save}
      hasEdits={chosen !== first}
      onSubmit={submit}
    >
      <Prose>{t.publishAbout}</Prose>
      <CheckList
        label={t.kits}
        items={all.map((kit) => ({ id: api.kitId(kit), name: `${label(kit.type)} ${kit.version}` }))}
        chosen={chosen}
        onChange={setChosen}
      />
    </ChangeDialog>
  );
}
