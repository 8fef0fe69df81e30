import type { ReactNode } from 'react';
import { diffBundle, listBundleUpdates } from '../../shared/api/compliance';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { kitMessages } from '../../shared/ui/messages';
import { Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { UpdateDialog } from './dialogs';
import { complianceMessages } from './messages';

/** The vendor may refuse this call for good, so its failure is told quietly. */
export function UpdateNotices(): ReactNode {
  const t = useMessages(complianceMessages);
  const kit = useMessages(kitMessages);
  const { vendor_url } = useTenant().tenant;
  const { data, error } = useCall(listBundleUpdates, {});
  if (error) {
    return (
      <Notice>
        {t.updatesFailed({ reason: error.message })}{' '}
        {vendor_url && (
          <a href={vendor_url} target="_blank" rel="noreferrer">
            {kit.vendorConsole}
          </a>
        )}
      </Notice>
    );
  }
  return data?.map((update) => (
    <Notice key={update.bundle_id} tone="accent">
      {t.updated({
        name: update.bundle_name ?? update.bundle_id,
        from: update.old_version,
        to: update.new_version,
      })}{' '}
      <Opener call={diffBundle} look="link" dialog={<UpdateDialog update={update} />}>
        {t.review}
      </Opener>
    </Notice>
  ));
}
