import { useContext, useState, type ReactNode } from 'react';
import { searchAssetGroups } from '../../../shared/api/asset-groups';
import { searchDevices } from '../../../shared/api/devices';
import { SYSTEMS } from '../../../shared/api/live-query';
import { listPolicies } from '../../../shared/api/policies';
import { clause } from '../../../shared/query/escape';
import { useMessages } from '../../../shared/ui/catalogue';
import { CheckList } from '../../../shared/ui/CheckList';
import { LinkButton } from '../../../shared/ui/controls';
import { CheckField, FormContext, Problem, SelectField, TextField } from '../../../shared/ui/Field';
import { useAllGroups } from '../../../shared/ui/groups/use-all-groups';
import { useSettled } from '../../../shared/ui/hooks';
import { Muted, Row } from '../../../shared/ui/layout';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { Targeted, useSystemName } from '../describe';
import { lacksChoice, TARGET_KINDS, type Target } from './draft';
import { formMessages } from './messages';
import { Split } from './Split';

const LISTED_DEVICES = 50;
const TYPING_TIME = 300;

interface Choosing<Id> {
  chosen: Id[];
  onChange: (chosen: Id[]) => void;
}

function Choices<Id extends string | number>(
  props: Choosing<Id> & { label: string; items: { id: Id; name: string; hint?: string }[] },
): ReactNode {
  const t = useMessages(formMessages);
  return props.items.length > 0 ? <CheckList {...props} /> : <Muted>{t.noChoices}</Muted>;
}

function Policies(props: Choosing<number>): ReactNode {
  const t = useMessages(formMessages);
  return (
    <Loaded request={useCall(listPolicies, {})}>
      {(items) => <Choices label={t.kind_policies} items={items} {...props} />}
    </Loaded>
  );
}

function Groups(props: Choosing<string>): ReactNode {
  const t = useMessages(formMessages);
  return (
    <Loaded request={useAllGroups()}>
      {({ rows }) => <Choices label={t.kind_groups} items={rows} {...props} />}
    </Loaded>
  );
}

/** Those that were chosen before this search stay at the top. */
function Devices(props: Choosing<number>): ReactNode {
  const t = useMessages(formMessages);
  const [search, setSearch] = useState({ typed: '', kept: props.chosen });
  const { typed, kept } = useSettled(search, TYPING_TIME);
  const page = { sort: [{ field: 'name', order: 'ASC' as const }], start: 1, rows: LISTED_DEVICES };
  const query = typed.trim() ? clause(undefined, typed.trim()) : undefined;
  const found = useCall(searchDevices, { body: { ...page, query } });
  const keptBody = { ...page, criteria: { id: kept }, rows: kept.length };
  const first = useCall(searchDevices, kept.length > 0 ? { body: keptBody } : undefined).data?.rows ?? [];
  return (
    <>
      <TextField
        type="search"
        label={t.findDevices}
        hint={t.chosenDevices(props.chosen.length)}
        value={search.typed}
        onChange={(text) => setSearch({ typed: text, kept: props.chosen })}
      />
      <Loaded request={found}>
        {({ rows, total }) => {
          const devices = [...first, ...rows.filter((row) => !first.some(({ id }) => id === row.id))];
          const items = devices.map(({ id, name, os_version }) => ({ id, name, hint: os_version }));
          return (
            <>
              <Choices label={t.kind_devices} items={items} {...props} />
              {total > rows.length && <Muted>{t.moreDevices({ count: rows.length })}</Muted>}
            </>
          );
        }}
      </Loaded>
    </>
  );
}

interface Props {
  target: Target;
  isScheduled: boolean;
  onChange: (target: Target) => void;
}

export function Targets({ target, isScheduled, onChange }: Props): ReactNode {
  const t = useMessages(formMessages);
  const [{ can }, systemName, { wasTried }] = [useTenant(), useSystemName(), useContext(FormContext)];
  const { kind, os, further } = target;
  const edit = (change: Partial<Target>): void => onChange({ ...target, ...change });
  const isOffered = {
    all: true,
    policies: can(listPolicies),
    groups: can(searchAssetGroups) && can(searchDevices),
    devices: can(searchDevices),
  };
  return (
    <>
      <SelectField
        label={t.sendTo}
        hint={kind === 'groups' && isScheduled ? t.groupsAreFixed : undefined}
        problem={kind !== 'all' && lacksChoice(target) && t[`none_${kind}`]}
        options={TARGET_KINDS.filter((option) => isOffered[option] || option === kind)}
        labelOf={(option) => t[`kind_${option}`]}
        value={kind}
        onChange={(next) => edit({ kind: next, further: undefined })}
      />
      {kind === 'policies' && (
        <Policies chosen={target.policies} onChange={(policies) => edit({ policies })} />
      )}
      {kind === 'groups' && <Groups chosen={target.groups} onChange={(groups) => edit({ groups })} />}
      {kind === 'devices' && <Devices chosen={target.devices} onChange={(devices) => edit({ devices })} />}
      <Row $wrap $gap={16} role="group" aria-label={t.systems}>
        {SYSTEMS.map((system) => (
          <CheckField
            key={system}
            label={systemName(system)}
            value={os.includes(system)}
            onChange={(isOn) =>
              edit({ os: SYSTEMS.filter((other) => (other === system ? isOn : os.includes(other))) })
            }
          />
        ))}
      </Row>
      {wasTried && os.length === 0 && <Problem role="alert">{t.noSystem}</Problem>}
      {further && (
        <Notice>
          {t.further} <Targeted filter={further} />.{' '}
          <LinkButton onClick={() => edit({ further: undefined })}>{t.dropFurther}</LinkButton>
        </Notice>
      )}
      <Split target={target} />
    </>
  );
}
