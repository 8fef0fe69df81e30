import type { ReactNode } from 'react';
import type { Call } from '../api/call';
import { Muted, Stack } from './layout';
import { Card } from './page';
import { Section } from './Panel';
import { Notice } from './States';
import { useTenant } from './tenant';

interface CardProps {
  /** The call that reads the setting. */
  call: Call;
  title: string;
  hint: string;
  aside?: ReactNode;
  children: ReactNode;
}

/** It is hidden from someone who may not read the setting, and says why on a tenant that does not have it. */
export function SettingCard({ call, title, hint, aside, children }: CardProps): ReactNode {
  const { can, whyNot } = useTenant();
  const reason = whyNot(call);
  if (!can(call)) return null;
  return (
    <Card>
      <Section title={title} aside={aside}>
        <Stack $gap={8}>
          <Muted>{hint}</Muted>
          {reason ? <Notice>{reason}</Notice> : children}
        </Stack>
      </Section>
    </Card>
  );
}
