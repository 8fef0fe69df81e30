import { useRef, type ReactNode } from 'react';
import { getLocationConfig } from '../../shared/api/general-settings';
import { listDelegations } from '../../shared/api/mssp';
import { OwnManagement } from '../../shared/ui/access/OwnManagement';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useWidth } from '../../shared/ui/hooks';
import { Stack } from '../../shared/ui/layout';
import { NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { ApprovedAddresses } from './ApprovedAddresses';
import { Location } from './Location';
import { settingMessages } from './messages';
import { RegistryKey } from './RegistryKey';

export function GeneralSettings(): ReactNode {
  return useTenant().can(getLocationConfig) ? <Page /> : <Forbidden />;
}

function Page(): ReactNode {
  const t = useMessages(settingMessages);
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const delegations = useCall(listDelegations, { query: {} });
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <PageTitle title={t.title} isNarrow={isNarrow} />
      <Stack style={{ maxWidth: 880 }}>
        <Location />
        <ApprovedAddresses />
        <RegistryKey />
        <Loaded request={delegations}>{(answer) => <OwnManagement {...answer} />}</Loaded>
      </Stack>
    </ScrollingPage>
  );
}
