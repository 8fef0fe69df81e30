import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/compliance';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { TextField } from '../../../shared/ui/Field';
import { kitMessages } from '../../../shared/ui/messages';
import type { SearchStore } from '../../../shared/ui/search/store';
import { useTenant } from '../../../shared/ui/tenant';
import { complianceMessages } from '../messages';
import { changeMessages } from './messages';
import { useDeviceCount } from './use-device-count';

export function SetDialog({ set, action }: { set: api.BenchmarkSet; action: api.SetAction }): ReactNode {
  const t = useMessages(changeMessages);
  const words = useMessages(complianceMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const devices = useDeviceCount(set);
  const [before, after] = {
    ENABLE: [words.disabled, words.enabled],
    DISABLE: [words.enabled, words.disabled],
    REASSESS: [t.lastResults, t.newResults],
  }[action];

  async function submit(): Promise<void> {
    await client.call(api.actOnBenchmarkSet, { params: { setId: set.id }, body: { action } });
    changed(`${action.toLowerCase()}-benchmark-set`, t[`done_${action}`]({ what: set.name }), {
      set_id: set.id,
    });
  }

  return (
    <ChangeDialog
      title={t.title({ verb: t[action], what: set.name })}
      submitLabel={t[action]}
      submitLook={action === 'DISABLE' ? 'danger' : 'primary'}
      isDisabled={devices === 'counting'}
      onSubmit={submit}
    >
      <ChangeReview changes={[{ label: set.name, before, after }]} devices={devices}>
        {t[`effect_${action}`]}
      </ChangeReview>
    </ChangeDialog>
  );
}

export function CloneDialog({ set, store }: { set: api.BenchmarkSet; store: SearchStore }): ReactNode {
  const t = useMessages(changeMessages);
  const kit = useMessages(kitMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? t.copyOf({ name: set.name }).slice(0, api.MAX_SET_NAME);

  async function submit(): Promise<void> {
    const body = { benchmark_name: name.trim() };
    const item = await client.call(api.cloneBenchmarkSet, { params: { setId: set.id }, body });
    store.change({ query: '', open: item.id });
    changed('clone-benchmark-set', t.cloned({ name: body.benchmark_name }), { item });
  }

  return (
    <ChangeDialog
      title={t.cloneTitle({ name: set.name })}
      submitLabel={t.clone}
      isValid={name.trim() !== ''}
      hasEdits={typed !== undefined}
      fields={['benchmark_name']}
      onSubmit={submit}
    >
      <TextField
        name="benchmark_name"
        label={t.name}
        hint={t.cloneAbout}
        maxLength={api.MAX_SET_NAME}
        problem={!name.trim() && kit.required}
        value={name}
        onChange={setTyped}
      />
    </ChangeDialog>
  );
}
