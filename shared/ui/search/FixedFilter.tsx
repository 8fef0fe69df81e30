import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { defineMessages, fill, useMessages } from '../catalogue';
import { Pill } from '../controls';
import { Clipped } from '../layout';

const messages = defineMessages('fixed-filter', {
  only: fill('Only {filter}'),
  hint: fill('This page always applies the filter {filter}'),
});

/** Tells the person that the list is narrowed, so that nobody takes it for the whole. */
export function FixedFilter({ filter }: { filter: string }): ReactNode {
  const t = useMessages(messages);
  return (
    <Chip title={t.hint({ filter })}>
      <Lock />
      <Clipped>{t.only({ filter })}</Clipped>
    </Chip>
  );
}

const Chip = styled(Pill)`
  display: flex;
  max-width: min(100%, 420px);
  height: 24px;

  svg {
    width: 12px;
  }
`;
