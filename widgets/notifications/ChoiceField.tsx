import { useContext, type ComponentProps, type ReactNode } from 'react';
import { CheckList } from '../../shared/ui/CheckList';
import { FormContext, Problem } from '../../shared/ui/Field';
import { Muted, Stack } from '../../shared/ui/layout';

type Props<Id extends string> = ComponentProps<typeof CheckList<Id>> & {
  hint?: string;
  problem?: string | false;
};

/** A `CheckList` with a field's label, hint and problem. */
export function ChoiceField<Id extends string>({ hint, problem, ...list }: Props<Id>): ReactNode {
  const shown = useContext(FormContext).wasTried && problem;
  return (
    <Stack $gap={4} style={{ alignContent: 'start' }}>
      <span style={{ fontWeight: 500 }}>{list.label}</span>
      <CheckList {...list} />
      {shown ? <Problem role="alert">{shown}</Problem> : hint && <Muted>{hint}</Muted>}
    </Stack>
  );
}
