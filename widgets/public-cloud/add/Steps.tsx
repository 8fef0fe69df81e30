import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../../shared/ui/catalogue';
import { color } from '../../../shared/ui/tokens';
import { cloudMessages } from '../messages';

/** Where the person is in adding an account. `current` counts from 0. */
export function Steps({ current, hasMembers }: { current: number; hasMembers: boolean }): ReactNode {
  const t = useMessages(cloudMessages);
  const names = [t.stepAccount, t.stepTrust, t.regions, ...(hasMembers ? [t.stepMembers] : [])];
  return (
    <List aria-label={t.steps}>
      {names.map((name, index) => (
        <Step key={name} aria-current={index === current ? 'step' : undefined} $isReached={index <= current}>
          {index + 1}. {name}
        </Step>
      ))}
    </List>
  );
}

const List = styled.ol`
  display: flex;
  gap: 6px;
  margin: 0;
  padding: 0;
  list-style: none;
`;

const Step = styled.li<{ $isReached: boolean }>`
  flex: 1;
  padding-top: 6px;
  border-top: 3px solid ${({ $isReached }) => ($isReached ? color.accent : color.border)};
  color: ${color.muted};
  font-size: 12px;

  &[aria-current] {
    color: ${color.text};
    font-weight: 600;
  }
`;
