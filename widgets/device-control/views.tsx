/** What each tab gives the search page. */
import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/device-control';
import { APPROVAL_FIELDS, DRIVE_FIELDS } from '../../shared/query/usb-fields';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import type { SearchConfig, SearchWords, Target } from '../../shared/ui/search/config';
import { listSource, matchesIn } from '../../shared/ui/search/list-source';
import type { SearchStore } from '../../shared/ui/search/store';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { approvalColumns, driveColumns, policyColumns } from './columns';
import { approvalName, driveName } from './describe';
import { ApprovalDialog, ApproveDialog, BlockingDialog, UnapproveDialog, UploadDialog } from './dialogs';
import { approvalWords, blockingWords, driveWords, usbMessages } from './messages';
import { ApprovalPanel, DrivePanel, PolicyPanel } from './panels';
import { approvalSource, driveSource, policyList, searchFor, type PolicyBlock } from './source';

export type Particulars<Row> = Pick<
  SearchConfig<Row>,
  'fields' | 'source' | 'columns' | 'nameOf' | 'recordOf' | 'panel' | 'bulkActions' | 'list' | 'actions'
> &
  Partial<Pick<SearchConfig<Row>, 'facets' | 'shortcuts'>> & { words: Omit<SearchWords, 'title' | 'groups'> };

function AddButtons(): ReactNode {
  const t = useMessages(usbMessages);
  return (
    <>
      <Opener call={api.addApprovals} dialog={<UploadDialog />}>
        {t.upload}
      </Opener>
      <Opener call={api.addApprovals} dialog={<ApprovalDialog />} look="primary">
        {t.addApproval}
      </Opener>
    </>
  );
}

export function useInventory(store: SearchStore): Particulars<api.Drive> {
  const [t, words, formats] = [useMessages(usbMessages), useMessages(driveWords), useFormats()];
  const { client, can, whyNot, show } = useTenant();
  const approve = ({ page, rows }: Target<api.Drive>): ReactNode => (
    <ApproveDialog drives={rows === 'all' ? searchFor(page.filter, page.sort) : rows} store={store} />
  );
  const mayApprove = can(api.addApprovals);
  const run = (target: Target<api.Drive>): void => show(approve(target));
  return {
    words: { ...words, items: t.drives },
    fields: DRIVE_FIELDS,
    source: useMemo(() => driveSource(client), [client]),
    columns: useMemo(() => driveColumns(t, formats), [t, formats]),
    facets: [
      {
        field: 'status',
        label: t.status,
        fixed: api.DRIVE_STATUSES,
        labelOf: (value) => (value === 'APPROVED' || value === 'UNAPPROVED' ? t[value] : visible(value)),
      },
      { field: 'vendor_name', label: t.vendor },
      { field: 'product_name', label: t.product },
      { field: 'endpoint.endpoint_name', label: t.endpoint },
    ],
    nameOf: driveName,
    recordOf: (item) => ({ type: 'usb-drive', id: item.id, item }),
    shortcuts: mayApprove && !whyNot(api.addApprovals) ? [{ key: 'a', label: t.approveKey, run }] : [],
    bulkActions: mayApprove
      ? (target) => (
          <Opener call={api.addApprovals} dialog={approve(target)}>
            {t.approve}
          </Opener>
        )
      : undefined,
    panel: (id, row, _, onClose) => <DrivePanel key={id} {...{ id, row, store, onClose }} />,
  };
}

export function useApprovals(store: SearchStore): Particulars<api.Approval> {
  const [t, words] = [useMessages(usbMessages), useMessages(approvalWords)];
  const { client, can, whyNot, show } = useTenant();
  const unapprove = ({ page, rows }: Target<api.Approval>): ReactNode => (
    <UnapproveDialog approvals={rows === 'all' ? searchFor(page.filter, page.sort) : rows} store={store} />
  );
  const mayRemove = can(api.deleteApproval);
  const run = (target: Target<api.Approval>): void => show(unapprove(target));
  return {
    words: { ...words, items: t.approvalCount },
    fields: APPROVAL_FIELDS,
    source: useMemo(() => approvalSource(client), [client]),
    columns: useMemo(() => approvalColumns(t), [t]),
    list: { actions: <AddButtons />, filters: null },
    nameOf: approvalName,
    recordOf: (item) => ({ type: 'usb-approval', id: item.id, item }),
    shortcuts:
      mayRemove && !whyNot(api.deleteApproval) ? [{ key: 'Delete', label: t.unapproveKey, run }] : [],
    bulkActions: mayRemove
      ? (target) => (
          <Opener call={api.deleteApproval} dialog={unapprove(target)}>
            {t.unapprove}
          </Opener>
        )
      : undefined,
    panel: (id, row, page, onClose) => <ApprovalPanel key={id} {...{ row, page, store, onClose }} />,
  };
}

export function useBlocking(store: SearchStore): Particulars<PolicyBlock> {
  const [t, words, formats] = [useMessages(usbMessages), useMessages(blockingWords), useFormats()];
  const { client, can } = useTenant();
  const list = useMemo(() => policyList(client, (id) => t.unknownPolicy({ id })), [client, t]);
  // Read afresh, so that the dialog shows the change from what holds now.
  const button = ({ page, rows }: Target<PolicyBlock>, look?: 'primary'): ReactNode => {
    const load = async (signal: AbortSignal): Promise<PolicyBlock[]> =>
      (await matchesIn(list, page, signal)).filter(
        (policy) => rows === 'all' || rows.some(({ id }) => id === policy.id),
      );
    return (
      <Opener call={api.addBlocks} look={look} dialog={<BlockingDialog {...{ load, store }} />}>
        {t.changeBlocking}
      </Opener>
    );
  };
  return {
    words: { ...words, items: t.policies },
    fields: list.fields,
    source: useMemo(() => listSource(list), [list]),
    columns: useMemo(() => policyColumns(t, formats), [t, formats]),
    list: { actions: null, filters: null },
    nameOf: ({ name }) => visible(name),
    recordOf: (item) => ({ type: 'usb-block', id: item.id, item }),
    bulkActions: can(api.addBlocks) ? (target) => button(target) : undefined,
    panel: (id, row, page, onClose) => (
      <PolicyPanel key={id} {...{ row, page, onClose }}>
        {row && page && button({ page, rows: [row] }, 'primary')}
      </PolicyPanel>
    ),
  };
}
