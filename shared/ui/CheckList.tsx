import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Checkbox, Choice } from './controls';
import { Clipped, Muted, Spacer } from './layout';
import { visible } from './text';
import { scrollCue } from './scroll-cue';
import { line, radius } from './tokens';

interface Props<Id> {
  label: string;
  items: { id: Id; name: string; hint?: string; isDisabled?: boolean }[];
  /** It may hold ids that are not among the items, and they stay. */
  chosen: Id[];
  onChange: (chosen: Id[]) => void;
}

/** A scrolling list to choose several from. */
export function CheckList<Id extends string | number>({
  label,
  items,
  chosen,
  onChange,
}: Props<Id>): ReactNode {
  return (
    <ScrollBox role="group" aria-label={label} tabIndex={0}>
      {items.map(({ id, name, hint, isDisabled }) => (
        <Choice key={id}>
          <Checkbox
            checked={chosen.includes(id)}
            disabled={isDisabled}
            onChange={() =>
              onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id])
            }
          />
          <Clipped title={visible(name)}>{visible(name)}</Clipped>
          <Spacer />
          <Hint>{hint}</Hint>
        </Choice>
      ))}
    </ScrollBox>
  );
}

const ScrollBox = styled.div`
  max-height: 244px;
  padding: 4px 8px;
  overflow: hidden auto;
  ${scrollCue}
  border: ${line};
  border-radius: ${radius.control};
`;

const Hint = styled(Muted)`
  flex: none;
  max-width: 50%;
  font-size: 12px;
  text-align: end;
`;
