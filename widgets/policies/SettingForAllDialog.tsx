import { useId, useState, type ReactNode } from 'react';
import { listSensorSettings, setSensorSetting, type PolicySummary } from '../../shared/api/policies';
import { MerlonError } from '../../shared/client/errors';
import { readSetting, SENSOR_SETTINGS } from '../../shared/policies/sensor-settings';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeReview } from '../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { Problem, SelectField } from '../../shared/ui/Field';
import { Muted, Stack, Strong } from '../../shared/ui/layout';
import { useRequest } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { sensorSetting } from './editor/sensor-settings';
import { asText, showValue } from './editor/setting';
import { SettingControl } from './editor/SettingRow';
import { useWords } from './editor/words';
import { policyMessages } from './messages';
import { devicesIn, readPolicies } from './read-policies';

const FIRST = 'UNINSTALL_CODE';

export function SettingForAllDialog({ policies }: { policies: PolicySummary[] }): ReactNode {
  const t = useMessages(policyMessages);
  const [words, changed, id] = [useWords(), useChanged(), useId()];
  const { client } = useTenant();
  const [{ name, value }, choose] = useState<{ name: string; value: unknown }>({ name: FIRST, value: true });
  const ids = policies.map((policy) => policy.id);
  const stored = useRequest(ids, (signal) => readPolicies(client, ids, signal));
  const shared = useCall(listSensorSettings, {});
  const { label, control, read, problem: check } = sensorSetting(name, words);
  const show = (some: unknown): string => showValue(control, some, words);
  const problem = check?.(value);
  const differing = (stored.data ?? []).filter((policy) => asText(read(policy)) !== asText(value));

  async function set(): Promise<void> {
    const answer = await client.call(setSensorSetting, { body: { name, value: asText(value) } });
    if (answer?.success === false) throw new MerlonError('upstream', answer.message ?? t.refused);
    changed('set-sensor-setting', t.forAllDone({ name: label }), { name, value });
  }

  return (
    <ChangeDialog
      title={t.forAllTitle}
      width={560}
      submitLabel={t.forAllSubmit}
      isValid={!problem}
      isDisabled={differing.length === 0}
      onSubmit={set}
    >
      <SelectField
        label={t.setting}
        options={Object.keys(SENSOR_SETTINGS)}
        labelOf={(key) => words.setting(key).label}
        value={name}
        onChange={(key) => choose({ name: key, value: SENSOR_SETTINGS[key] })}
      />
      <Stack $gap={4}>
        <Strong id={id} style={{ fontWeight: 500 }}>
          {t.newValue}
        </Strong>
        <SettingControl
          key={name}
          {...{ control, value }}
          box={{ 'aria-labelledby': id, 'aria-invalid': Boolean(problem) }}
          onChange={(next) => choose({ name, value: next })}
        />
        {problem && <Problem role="alert">{problem}</Problem>}
        <Loaded request={shared} failureTitle={t.tenantSettingsFailed}>
          {(settings) => {
            const held = settings.find((setting) => setting.name === name);
            return <Muted>{held ? t.holdsEverywhere({ value: show(readSetting(held)) }) : t.differs}</Muted>;
          }}
        </Loaded>
      </Stack>
      <Loaded request={stored} failureTitle={t.loadFailed}>
        {() =>
          !problem && (
            <ChangeReview
              changes={differing.map((policy) => ({
                label: policy.name,
                before: show(read(policy)),
                after: show(value),
              }))}
              devices={devicesIn(
                policies,
                differing.map((policy) => policy.id),
              )}
            />
          )
        }
      </Loaded>
    </ChangeDialog>
  );
}
