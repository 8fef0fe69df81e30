import { useContext, useState, type ReactNode } from 'react';
import * as api from '../../shared/api/sensor-groups';
import { KIT_TYPES } from '../../shared/api/sensor-kits';
import { reworded } from '../../shared/client/reworded';
import { GROUP_ATTRIBUTES } from '../../shared/groups/attributes';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeList, ChangeReview, differences } from '../../shared/ui/ChangeReview';
import { DangerDialog, useChanged } from '../../shared/ui/changes';
import { areVersions, KitFields } from '../../shared/ui/devices/KitFields';
import { NO_POLICY, PolicyField } from '../../shared/ui/devices/PolicyField';
import { FormContext, Problem, TextField } from '../../shared/ui/Field';
import { startingRule } from '../../shared/ui/groups/criteria/RuleRow';
import { RuleSetBox } from '../../shared/ui/groups/criteria/RuleSets';
import { Muted } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { TwoStepDialog, useStep } from '../../shared/ui/TwoStepDialog';
import { useDescribeGroup, type Group } from './describe';
import { sensorGroupMessages } from './messages';

const BLANK: api.SensorGroupDraft = {
  name: '',
  policy_id: NO_POLICY,
  match: 'all',
  rules: [startingRule(GROUP_ATTRIBUTES[0])],
};

function RulesNote({ isWhole }: { isWhole: boolean }): ReactNode {
  const t = useMessages(sensorGroupMessages);
  const { wasTried, error } = useContext(FormContext);
  if (!isWhole)
    return wasTried ? <Problem role="alert">{t.needsRule}</Problem> : <Muted>{t.needsRule}</Muted>;
  return error?.field === 'rules' && <Problem role="alert">{error.message}</Problem>;
}

export function GroupDialog({ group }: { group?: Group }): ReactNode {
  const t = useMessages(sensorGroupMessages);
  const [{ client, rights }, announce, describe, step] = [
    useTenant(),
    useChanged(),
    useDescribeGroup(),
    useStep(),
  ];
  const [draft, setDraft] = useState<api.SensorGroupDraft>(group ?? BLANK);
  const edit = (part: Partial<api.SensorGroupDraft>): void => setDraft({ ...draft, ...part });
  const osVersions = useCall(api.listOsVersions, {});
  const attributes = GROUP_ATTRIBUTES.map((one) =>
    one.name === 'os_version' ? { ...one, values: osVersions.data } : one,
  );
  const name = draft.name.trim();
  const hasRules = draft.rules.length > 0 && draft.rules.every(({ value }) => value.trim() !== '');

  function inWords(one: api.SensorGroupDraft): Record<string, string> {
    const { policy, criteria, versions } = describe(one);
    return { [t.name]: one.name.trim(), [t.policy]: policy, [t.criteria]: criteria, [t.kits]: versions };
  }

  async function save(): Promise<void> {
    const body = {
      name,
      policy_id: draft.policy_id,
      match: draft.match,
      rules: draft.rules,
      kits: draft.kits,
    };
    if (group) await client.call(api.updateSensorGroup, { params: { groupId: group.id }, body });
    const { id } = group ?? (await client.call(api.addSensorGroup, { body }));
    announce(group ? 'update-sensor-group' : 'add-sensor-group', t.saved({ name }), { id });
  }

  return (
    <TwoStepDialog
      title={group ? t.editTitle({ name: visible(group.name) }) : t.addTitle}
      step={step}
      saveLabel={t.save}
      width={640}
      isValid={name !== '' && draft.policy_id !== NO_POLICY && hasRules && areVersions(draft.kits ?? {})}
      hasEdits={draft !== (group ?? BLANK)}
      fields={['name', 'rules']}
      review={
        <>
          <ChangeList changes={differences(group ? inWords(group) : {}, inWords(draft))} />
          <Muted>{t.later}</Muted>
        </>
      }
      onSave={save}
    >
      <TextField
        label={t.name}
        name="name"
        maxLength={api.MAX_SENSOR_GROUP_NAME_LENGTH}
        problem={!name && t.needsName}
        value={draft.name}
        onChange={(typed) => edit({ name: typed })}
      />
      <PolicyField value={draft.policy_id} onChange={(policy_id) => edit({ policy_id })} />
      <Section title={t.criteria}>
        {osVersions.error && <Notice tone="warning">{t.osVersionsFailed}</Notice>}
        <RuleSetBox label={t.criteria} set={draft} attributes={attributes} onChange={edit} />
        <RulesNote isWhole={hasRules} />
      </Section>
      {rights.permissions.includes('org.kits:EXECUTE') && (
        <Section title={t.kits}>
          <Muted>{t.kitsHint}</Muted>
          <KitFields
            kits={KIT_TYPES}
            none={t.leave}
            value={draft.kits ?? {}}
            onChange={(kits) => edit({ kits })}
          />
        </Section>
      )}
    </TwoStepDialog>
  );
}

export function DeleteDialog({ group, onDeleted }: { group: Group; onDeleted: () => void }): ReactNode {
  const t = useMessages(sensorGroupMessages);
  const { client } = useTenant();
  const name = visible(group.name);
  const { policy, criteria } = useDescribeGroup()(group);

  async function submit(): Promise<void> {
    await client.call(api.deleteSensorGroup, { params: { groupId: group.id } }).catch((error: unknown) => {
      throw reworded(error, (reason) => t.removeFailed({ reason }));
    });
  }

  return (
    <DangerDialog
      title={t.removeTitle({ name })}
      submitLabel={t.removeSubmit}
      change={submit}
      onDone={onDeleted}
      news={['delete-sensor-group', t.removed({ name }), { id: group.id }]}
    >
      <ChangeReview
        changes={[{ label: group.name, before: `${policy} · ${criteria}` }]}
        devices={group.device_count}
      >
        {t.removes}
      </ChangeReview>
    </DangerDialog>
  );
}
