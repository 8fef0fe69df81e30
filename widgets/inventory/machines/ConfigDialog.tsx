import type { ReactNode } from 'react';
import { getConfigTemplate } from '../../../shared/api/compute-resources';
import { FLEETS, type VirtualFleet } from '../../../shared/search/fleet-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { FormDialog } from '../../../shared/ui/Dialog';
import { Muted } from '../../../shared/ui/layout';
import { saveFile } from '../../../shared/ui/save-file';
import { useTenant } from '../../../shared/ui/tenant';
import { machineMessages } from '../messages';

export function ConfigDialog({ fleet }: { fleet: VirtualFleet }): ReactNode {
  const t = useMessages(machineMessages);
  const { client, show } = useTenant();
  async function download(): Promise<void> {
    const text = await client.call(getConfigTemplate, { query: { deployment_type: FLEETS[fleet] } });
    saveFile(new Blob([text], { type: 'application/octet-stream' }), 'config.ini');
  }
  return (
    <FormDialog
      title={t.configTitle}
      submitLabel={t.download}
      onSubmit={download}
      onClose={() => show(undefined)}
    >
      <p>{t.configAbout}</p>
      <Muted>{t.configHint}</Muted>
    </FormDialog>
  );
}
