import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/support-orgs';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { Muted } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { dataMessages } from './messages';
import type { OfOrg } from './parts';

function useSampleName(): (id: string) => string {
  const t = useMessages(dataMessages);
  return (id) => (id === 'office' || id === 'mixed' ? t[id] : id);
}

export function SampleData({ org }: OfOrg): ReactNode {
  const t = useMessages(dataMessages);
  const nameOf = useSampleName();
  const request = useCall(api.listSamples, { params: { orgId: org.org_id } });
  const load = request.data && !request.data.obstacle && (
    <Opener
      call={api.loadSample}
      look="link"
      dialog={<LoadDialog org={org} samples={request.data.samples} />}
    >
      {t.load}
    </Opener>
  );
  return (
    <Section title={t.samples} aside={load}>
      <Loaded request={request}>
        {({ loaded_id, obstacle }) => (
          <Muted>{loaded_id ? t.holds({ sample: nameOf(loaded_id) }) : t[obstacle ?? 'samplesAbout']}</Muted>
        )}
      </Loaded>
    </Section>
  );
}

function LoadDialog({ org, samples }: OfOrg & { samples: api.Sample[] }): ReactNode {
  const t = useMessages(dataMessages);
  const [{ client }, announce, nameOf] = [useTenant(), useChanged(), useSampleName()];
  const [sample_id, choose] = useState(samples[0]?.sample_id ?? '');

  function labelOf(id: string): string {
    const { devices = 0, alerts = 0 } = samples.find((one) => one.sample_id === id) ?? {};
    return t.sampleSize({ sample: nameOf(id), devices, alerts });
  }

  async function submit(): Promise<void> {
    const { records } = await client.call(api.loadSample, {
      params: { orgId: org.org_id },
      query: { sample_id },
      body: {},
    });
    announce('load-sample', t.loaded(records), { id: org.org_key });
  }

  return (
    <ChangeDialog title={t.loadTitle({ name: org.name })} submitLabel={t.loadSubmit} onSubmit={submit}>
      <SelectField
        label={t.sample}
        options={samples.map((one) => one.sample_id)}
        labelOf={labelOf}
        value={sample_id}
        onChange={choose}
      />
      <Notice tone="warning">{t.loads({ name: org.name })}</Notice>
    </ChangeDialog>
  );
}
