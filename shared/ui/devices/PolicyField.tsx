import type { ReactNode } from 'react';
import { listPolicies } from '../../api/policies';
import { defineMessages, useMessages } from '../catalogue';
import { SelectField } from '../Field';
import { Loaded } from '../States';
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
  return (
    <Loaded request={useCall(listPolicies, {})}>
      {(all) => (
        <SelectField
          label={t.policy}
          problem={value === NO_POLICY && t.needed}
          options={[NO_POLICY, ...all.map(({ id }) => id)]}
          labelOf={(id) => visible(all.find((policy) => policy.id === id)?.name ?? t.choose)}
          {...{ value, onChange }}
        />
      )}
    </Loaded>
  );
}
