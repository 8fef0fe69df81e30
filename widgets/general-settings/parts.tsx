import type { ReactNode } from 'react';
import { searchDevices, type DeviceFilter } from '../../shared/api/devices';
import { ChangeReview, type Change } from '../../shared/ui/ChangeReview';
import { useCall } from '../../shared/ui/tenant';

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
