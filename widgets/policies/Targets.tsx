/** Choosing the policies that something is copied to, and naming them afterwards. */
import { useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PolicySummary } from '../../shared/api/policies';
import { useMessages } from '../../shared/ui/catalogue';
import { CheckList } from '../../shared/ui/CheckList';
import { CheckField, FormContext, Problem } from '../../shared/ui/Field';
import { Muted, Stack } from '../../shared/ui/layout';
import { useTenant } from '../../shared/ui/tenant';
import { listed } from './listed';
import { policyMessages } from './messages';

const MAX_NAMED = 3;

export function useNames(policies: PolicySummary[] | undefined): (ids: number[]) => string {
  const t = useMessages(policyMessages);
  return (ids) => {
    const names = ids
      .slice(0, MAX_NAMED)
      .map((id) => policies?.find((policy) => policy.id === id)?.name ?? id)
      .join(', ');
    return ids.length > MAX_NAMED ? t.moreNames(ids.length - MAX_NAMED, { names }) : names;
  };
}

export function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

interface Props {
  policies: PolicySummary[];
  sourceId: number;
  chosen: number[];
  onChange: (ids: number[]) => void;
}

export function Targets({ policies, sourceId, chosen, onChange }: Props): ReactNode {
  const t = useMessages(policyMessages);
  const { wasTried } = useContext(FormContext);
  const others = listed(policies, useTenant().features).filter(({ id }) => id !== sourceId);
  if (others.length === 0) return <Muted>{t.noOthers}</Muted>;
  const isAll = chosen.length === others.length;
  return (
    <Stack as="fieldset" $gap={4}>
      <Legend>{t.targets}</Legend>
      <CheckField
        label={t.allTargets}
        value={isAll}
        onChange={() => onChange(isAll ? [] : others.map(({ id }) => id))}
      />
      <CheckList
        label={t.title}
        items={others.map(({ id, name, num_devices }) => ({ id, name, hint: t.devices(num_devices) }))}
        {...{ chosen, onChange }}
      />
      {wasTried && chosen.length === 0 && <Problem role="alert">{t.noTargets}</Problem>}
    </Stack>
  );
}

export const Legend = styled.legend`
  margin-bottom: 4px;
  font-weight: 500;
  overflow-wrap: anywhere;
`;
