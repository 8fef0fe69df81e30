import type { ReactNode } from 'react';
import type { Approval, NewApproval } from '../../../shared/api/device-control';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview, type Change as Line } from '../../../shared/ui/ChangeReview';
import type { Request } from '../../../shared/ui/request';
import { Loaded } from '../../../shared/ui/States';
import { coverOf } from '../../../shared/usb/approvals';
import { approvalName, driveName } from '../describe';
import { usbMessages } from '../messages';
import { changeMessages } from './messages';
import type { Standing } from './standing';

const MAX_LISTED = 50;

interface Change {
  /** With both, it is an edit of one approval. */
  added?: NewApproval[];
  removed?: Approval[];
}

/** Which known drives a change of approvals affects, and how many devices enforce approvals. */
export function ApprovalReach({ standing, ...change }: Change & { standing: Request<Standing> }): ReactNode {
  return (
    <Loaded request={standing} failureTitle={useMessages(changeMessages).reachFailed}>
      {(known) => <Reach {...known} {...change} />}
    </Loaded>
  );
}

function Reach({
  drives,
  approvals,
  blocking,
  isPartial,
  added = [],
  removed = [],
}: Change & Standing): ReactNode {
  const t = useMessages(changeMessages);
  const words = useMessages(usbMessages);
  const identityText = ({ vendor_id, product_id = '*', serial_number = '*' }: NewApproval): string =>
    t.identity({ vendor_id, product_id, serial_number });
  const kept = approvals.filter(({ id }) => !removed.some((gone) => gone.id === id));
  const [wasCovered, isCovered] = [coverOf(approvals), coverOf([...kept, ...added])];
  const gained = drives.filter((drive) => isCovered(drive) && !wasCovered(drive));
  const lost = drives.filter((drive) => wasCovered(drive) && !isCovered(drive));
  const changes = [
    ...lost.map((drive) => ({ label: driveName(drive), before: words.APPROVED, after: words.UNAPPROVED })),
    ...gained.map((drive) => ({ label: driveName(drive), before: words.UNAPPROVED, after: words.APPROVED })),
  ];
  const [fresh, second] = added;
  const after = fresh && identityText(fresh);
  const own: Line[] = removed.map((old) => ({ label: approvalName(old), before: identityText(old), after }));
  if (second) own.push({ label: words.approvalCount(added.length), after: '' });
  else if (fresh && removed.length === 0) own.push({ label: fresh.approval_name ?? words.approval, after });
  const effects = [
    blocking && (blocking.length > 0 ? t.blockingPolicies(blocking.length) : t.nothingBlocks),
    changes.length === 0 && t.unchanged,
    gained.length > 0 && t.gained(gained.length),
    lost.length > 0 && t.lost(lost.length),
    changes.length > MAX_LISTED && t.moreDrives(changes.length - MAX_LISTED),
    added.some(({ serial_number }) => !serial_number) && t.alsoUnseen,
    isPartial && t.partlyKnown({ count: MAX_SEARCH_DEPTH }),
  ];
  return (
    <ChangeReview
      changes={[
        ...own,
        ...changes.slice(0, MAX_LISTED).map((change) => ({ ...change, section: t.knownDrives })),
      ]}
      devices={blocking?.reduce((sum, { devices = 0 }) => sum + devices, 0)}
    >
      {effects.filter(Boolean).join(' ')}
    </ChangeReview>
  );
}
