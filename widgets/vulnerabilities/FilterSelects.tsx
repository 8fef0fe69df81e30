import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../shared/ui/catalogue';
import { Select } from '../../shared/ui/controls';
import { useLabel } from '../../shared/ui/labels';
import type { SearchStore } from '../../shared/ui/search/store';
import { kindName } from './describe';
import { vulnerabilityMessages } from './messages';
import { choicesIn, viewOf } from './source';

export function FilterSelects({ store }: { store: SearchStore }): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const label = useLabel();
  const { criteria, scope } = useStore(store.$view).state;
  const view = viewOf(scope);
  const isOfAssets = view === 'assets' || view === 'cloud';
  const selects: [field: string, name: string, none: string, nameOf: (value: string) => string][] = [
    ['severity', isOfAssets ? t.highestSeverity : t.severity, t.allSeverities, label],
    ['os_type', t.os_type, t.allSystems, label],
    [
      'deployment_type',
      t.deployment_type,
      view === 'cloud' ? t.kind_CLOUD : t.allAssets,
      (kind) => kindName(kind, t),
    ],
    ['visibility', t.visibility, t.ACTIVE, () => t.DISMISSED],
  ];
  return selects.map(([field, name, none, nameOf]) => (
    <Fitted
      key={field}
      aria-label={name}
      title={name}
      value={criteria[field]?.[0] ?? ''}
      onChange={({ currentTarget }) =>
        store.change({ criteria: { ...criteria, [field]: [currentTarget.value] }, open: undefined })
      }
    >
      <option value="">{none}</option>
      {choicesIn(view)[field]?.map((value) => (
        <option key={value} value={value}>
          {nameOf(value)}
        </option>
      ))}
    </Fitted>
  ));
}

const Fitted = styled(Select)`
  width: auto;
`;
