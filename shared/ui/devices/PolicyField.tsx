import type { ReactNode } from 'react';
import { listPolicies } from '../../api/policies';
import { defineMessages, useMessages } from '../catalogue';
import { SelectField } from '../Field';
import { Failure } from '../States';
import { useCall } from '../tenant';
import { visible } from '../text';

const messages = defineMessages('policy-field', {
  policy: 'Policy',
  choose: 'Choose a policy',
  needed: 'Choose a policy.',
});

export const NO_POLICY = 0;

export function PolicyField({
  value,
  onChange,
}: {
  value: number;
  onChange: (id: number) => void;
}): ReactNode {
  const t = useMessages(messages);
  const { data: all = [], error, reload } = useCall(listPolicies, {});
  if (error) return <Failure error={error} onRetry={reload} />;
  // It stands before its choices have come, so that a dialog can give it the focus.
  return (
    <SelectField
      label={t.policy}
      problem={value === NO_POLICY && t.needed}
      options={[NO_POLICY, ...all.map(({ id }) => id)]}
      labelOf={(id) => visible(all.find((policy) => policy.id === id)?.name ?? t.choose)}
      {...{ value, onChange }}
    />
  );
}
