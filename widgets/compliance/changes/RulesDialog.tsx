/** Turns many rules on or off. */
import type { ReactNode } from 'react';
import * as api from '../../../shared/api/compliance';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { useRequest } from '../../../shared/ui/request';
import type { SearchStore } from '../../../shared/ui/search/store';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { complianceMessages } from '../messages';
import { changeMessages } from './messages';
import { useDeviceCount } from './use-device-count';

interface Props {
  set: api.BenchmarkSet;
  load: (signal: AbortSignal) => Promise<api.BenchmarkRule[]>;
  enabled: boolean;
  store: SearchStore;
}

export function RulesDialog({ set, load, enabled, store }: Props): ReactNode {
  const t = useMessages(changeMessages);
  const words = useMessages(complianceMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const devices = useDeviceCount(set);
  const request = useRequest([], load);
  const differing = request.data?.filter((rule) => rule.enabled !== enabled) ?? [];
  const rules = differing.slice(0, api.MAX_CHANGED_AT_ONCE);
  const verb = enabled ? t.turnOn : t.turnOff;
  const [before, after] = enabled ? [words.off, words.on] : [words.on, words.off];

  async function submit(): Promise<void> {
    const rule_ids = rules.map(({ id }) => id);
    const body = rule_ids.map((rule_id) => ({ rule_id, enabled }));
    await client.call(api.switchBenchmarkRules, { params: { setId: set.id }, body });
    store.clearSelection();
    const text = (enabled ? t.turnedOn : t.turnedOff)(rules.length);
    changed('switch-benchmark-rules', text, { set_id: set.id, rule_ids, enabled });
  }

  return (
    <ChangeDialog
      title={t.title({ verb, what: words.items_rules(rules.length) })}
      width={560}
      submitLabel={verb}
      isDisabled={rules.length === 0 || devices === 'counting'}
      onSubmit={submit}
    >
      <Loaded request={request}>
        {() => (
          <ChangeReview
            changes={rules.map((rule) => ({
              section: rule.section_name,
              label: rule.rule_name,
              before,
              after,
            }))}
            devices={set.enabled && rules.length > 0 ? devices : 0}
          >
            {set.enabled ? rules.length > 0 && t.rulesEffect : t.rulesInDisabledSet}
          </ChangeReview>
        )}
      </Loaded>
      {differing.length > rules.length && <Notice tone="warning">{t.capped({ count: rules.length })}</Notice>}
    </ChangeDialog>
  );
}
