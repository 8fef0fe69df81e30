import type { ReactNode } from 'react';
import * as api from '../../shared/api/device-control';
import { clause } from '../../shared/query/escape';
import { toAlerts } from '../../shared/search/destinations';
import { toDevice, toDevices } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Button, LinkButton } from '../../shared/ui/controls';
import { Clipped, Muted, Prose, Row, Spacer, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, PanelHeader, Section } from '../../shared/ui/Panel';
import type { SearchStore } from '../../shared/ui/search/store';
import { Failure, Loaded, Loading } from '../../shared/ui/States';
import { agoCell } from '../../shared/ui/table/contents';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time, useFormats } from '../../shared/ui/Time';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { blockPill } from './columns';
import { approvalName, breadthPill, productName, rightsText, statusPill } from './describe';
import { ApprovalDialog, ApproveDialog, UnapproveDialog } from './dialogs';
import { usbMessages } from './messages';
import { FIRST_SORTS, type PolicyBlock } from './source';

interface Props<Row> {
  row: Row | undefined;
  onClose: () => void;
}

const MAX_COVERING = 20;

function pivot(field: string, value: string | undefined, isCode = false): ReactNode {
  return value && <ValueMenu {...{ field, value, isCode }} />;
}

/** Finds the drives that these ids stand for, among drives or among alerts. */
function queryFor({ vendor_id, product_id, serial_number }: api.UsbIdentity): string {
  return Object.entries({ vendor_id, product_id, serial_number })
    .flatMap(([field, value]) => (value ? clause(field, value) : []))
    .join(' AND ');
}

export function DrivePanel({
  id,
  row,
  store,
  onClose,
}: Props<api.Drive> & { id: string; store: SearchStore }): ReactNode {
  const t = useMessages(usbMessages);
  const request = useCall(api.getDrive, { params: { usbId: id } });
  const drive = request.data ?? row;
  const isApproved = drive?.status === 'APPROVED';
  const covering = { criteria: { 'device.id': [id] } };
  return (
    <Stack $gap={16}>
      <PanelHeader title={drive ? productName(drive) : t.drive} onClose={onClose} />
      {request.error && <Failure error={request.error} onRetry={request.reload} />}
      {!drive && request.isLoading && <Loading />}
      {drive && (
        <>
          <Row $wrap $gap={6}>
            {isApproved ? (
              <Opener call={api.deleteApproval} dialog={<UnapproveDialog approvals={covering} />}>
                {t.unapprove}
              </Opener>
            ) : (
              <Opener call={api.addApprovals} look="primary" dialog={<ApproveDialog drives={[drive]} />}>
                {t.approve}
              </Opener>
            )}
            <PageLink to={toAlerts(queryFor(drive))} look="button">
              {t.itsAlerts}
            </PageLink>
          </Row>
          <Facts
            facts={[
              [t.status, statusPill(drive, t)],
              [t.name, visible(drive.device_friendly_name ?? '')],
              [t.vendor, pivot('vendor_name', drive.vendor_name)],
              [t.vendorId, pivot('vendor_id', drive.vendor_id, true)],
              [t.product, pivot('product_name', drive.product_name)],
              [t.productId, pivot('product_id', drive.product_id, true)],
              [t.serial, pivot('serial_number', drive.serial_number, true)],
              [t.firstSeen, drive.first_seen && <Time value={drive.first_seen} />],
              [t.lastSeen, drive.last_seen && <Time value={drive.last_seen} />],
            ]}
          />
          {isApproved && <Covering criteria={covering.criteria} store={store} />}
          <Endpoints id={id} />
        </>
      )}
    </Stack>
  );
}

function Covering({
  criteria,
  store,
}: {
  criteria: Record<string, string[]>;
  store: SearchStore;
}): ReactNode {
  const t = useMessages(usbMessages);
  const request = useCall(api.searchApprovals, { body: { criteria, rows: MAX_COVERING } });
  const open = ({ id, vendor_id, product_id, serial_number }: api.Approval): void => {
    const query = serial_number ?? product_id ?? vendor_id;
    store.change({ scope: 'approvals', query: clause(undefined, query), open: id });
  };
  return (
    <Section title={t.coveredBy}>
      <Loaded request={request}>
        {({ rows }) =>
          rows.map((approval) => (
            <Row key={approval.id}>
              <LinkButton style={{ minWidth: 0 }} onClick={() => open(approval)}>
                <Clipped>{approvalName(approval)}</Clipped>
              </LinkButton>
              <Spacer />
              {breadthPill(approval, t)}
            </Row>
          ))
        }
      </Loaded>
    </Section>
  );
}

function Endpoints({ id }: { id: string }): ReactNode {
  const t = useMessages(usbMessages);
  return (
    <Section title={t.endpoints}>
      <Loaded request={useCall(api.listDriveEndpoints, { params: { usbId: id } })}>
        {(endpoints) =>
          endpoints.length === 0 ? (
            <Muted>{t.noEndpoints}</Muted>
          ) : (
            endpoints.map(({ id: key, endpoint_id, endpoint_name, policy_name, last_seen }) => (
              <Row key={key}>
                <PageLink to={toDevice(endpoint_id)}>
                  <Clipped>{visible(endpoint_name || `#${endpoint_id}`)}</Clipped>
                </PageLink>
                <Muted as={Clipped} style={{ flex: 1 }}>
                  {visible(policy_name ?? '')}
                </Muted>
                <span style={{ flex: 'none' }}>{agoCell(last_seen)}</span>
              </Row>
            ))
          )
        }
      </Loaded>
    </Section>
  );
}

export function ApprovalPanel({
  row,
  page,
  store,
  onClose,
}: Props<api.Approval> & { page: unknown; store: SearchStore }): ReactNode {
  const t = useMessages(usbMessages);
  const showDrives = (approval: api.Approval): void =>
    store.drillDown({ scope: 'inventory', query: queryFor(approval), sort: FIRST_SORTS.inventory });
  return (
    <Stack $gap={16}>
      <PanelHeader title={row ? approvalName(row) : t.approval} onClose={onClose} />
      {!row && (page ? <Muted>{t.gone}</Muted> : <Loading />)}
      {row && (
        <>
          <Row $wrap $gap={6}>
            <Opener call={api.updateApproval} dialog={<ApprovalDialog approval={row} />}>
              {t.edit}
            </Opener>
            <Opener call={api.deleteApproval} dialog={<UnapproveDialog approvals={[row]} store={store} />}>
              {t.unapprove}
            </Opener>
            <Button onClick={() => showDrives(row)}>{t.showDrives}</Button>
          </Row>
          <Facts
            facts={[
              [t.covers, breadthPill(row, t)],
              [t.vendor, pivot('vendor_name', row.vendor_name)],
              [t.vendorId, pivot('vendor_id', row.vendor_id, true)],
              [t.product, pivot('product_name', row.product_name)],
              [t.productId, pivot('product_id', row.product_id, true) ?? t.any],
              [t.serial, pivot('serial_number', row.serial_number, true) ?? t.any],
              [t.notes, row.notes && <Prose>{visible(row.notes)}</Prose>],
              [t.created, row.created_at && <Time value={row.created_at} />],
              [t.changed, row.updated_at && <Time value={row.updated_at} />],
              [t.changedBy, visible(row.updated_by ?? '')],
            ]}
          />
        </>
      )}
    </Stack>
  );
}

export function PolicyPanel({
  row,
  page,
  onClose,
  children,
}: Props<PolicyBlock> & { page: unknown; children: ReactNode }): ReactNode {
  const t = useMessages(usbMessages);
  const { number } = useFormats();
  return (
    <Stack $gap={16}>
      <PanelHeader title={row ? visible(row.name) : t.policy} onClose={onClose} />
      {!row && (page ? <Muted>{t.gone}</Muted> : <Loading />)}
      {row && (
        <>
          <Row>{children}</Row>
          <Facts
            facts={[
              [t.UNAPPROVED, blockPill(row, t)],
              [t.APPROVED, rightsText(row.block, t)],
              [
                t.devices,
                row.devices !== undefined && (
                  <PageLink to={toDevices({ policy_id: [row.id] })}>{number(row.devices)}</PageLink>
                ),
              ],
              [t.changed, row.block?.updated_at && <Time value={row.block.updated_at} />],
            ]}
          />
        </>
      )}
    </Stack>
  );
}
