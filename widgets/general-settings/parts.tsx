import type { ReactNode } from 'react';
import type { Call } from '../../shared/api/call';
import { searchDevices, type DeviceFilter } from '../../shared/api/devices';
import { ChangeReview, type Change } from '../../shared/ui/ChangeReview';
import { Muted, Stack } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { Section } from '../../shared/ui/Panel';
import { Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';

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

interface ReviewProps {
  change: Change;
  /** Which devices it reaches, besides having a sensor. */
  criteria?: DeviceFilter['criteria'];
  children: ReactNode;
}

export function FleetReview({ change, criteria, children }: ReviewProps): ReactNode {
  const body = {
    criteria: { ...criteria, status: ['REGISTERED', 'BYPASS'] },
    rows: 1,
  };
  const { data, isLoading } = useCall(searchDevices, { body });
  return (
    <ChangeReview changes={[change]} devices={isLoading ? 'counting' : data?.total}>
      {children}
    </ChangeReview>
  );
}
