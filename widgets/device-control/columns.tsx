import type { ReactNode } from 'react';
import type { Approval, Drive } from '../../shared/api/device-control';
import { Pill } from '../../shared/ui/controls';
import { Muted } from '../../shared/ui/layout';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import type { Formats } from '../../shared/ui/Time';
import { approvalName, breadthPill, productName, rightsText, statusPill } from './describe';
import type { UsbWords } from './messages';
import type { PolicyBlock } from './source';

export function driveColumns(t: UsbWords, { number }: Formats): Column<Drive>[] {
  return [
    {
      id: 'drive',
      label: t.drive,
      width: 200,
      sortField: 'vendor_name',
      cell: (row, drawn) => (
        <>
          {twoLines(
            productName(row),
            drawn.includes('serial') ? `${row.vendor_id} · ${row.product_id ?? ''}` : row.serial_number,
          )}
          {!drawn.includes('status') && statusPill(row, t)}
        </>
      ),
    },
    { id: 'status', label: t.status, width: 112, sortField: 'status', cell: (row) => statusPill(row, t) },
    {
      id: 'serial',
      label: t.serial,
      width: 190,
      showFrom: 860,
      sortField: 'serial_number',
      cell: (row) => textCell(row.serial_number),
    },
    {
      id: 'endpoint',
      label: t.lastEndpoint,
      width: 140,
      showFrom: 700,
      cell: (row) => textCell(row.last_endpoint_name),
    },
    {
      id: 'endpoints',
      label: t.endpoints,
      width: 96,
      isNumeric: true,
      sortField: 'endpoint_count',
      cell: ({ endpoint_count }) => endpoint_count !== undefined && number(endpoint_count),
    },
    {
      id: 'first',
      label: t.firstSeen,
      width: 104,
      showFrom: 1100,
      sortField: 'first_seen',
      cell: (row) => agoCell(row.first_seen),
    },
    {
      id: 'last',
      label: t.lastSeen,
      width: 104,
      sortField: 'last_seen',
      cell: (row) => agoCell(row.last_seen),
    },
  ];
}

export function approvalColumns(t: UsbWords): Column<Approval>[] {
  const idCell = (name: string | undefined, id: string | undefined): ReactNode =>
    id ? twoLines(name || id, name && id) : <Muted>{t.any}</Muted>;
  return [
    {
      id: 'approval',
      label: t.approval,
      width: 200,
      sortField: 'approval_name',
      cell: (row, drawn) => (
        <>
          {twoLines(approvalName(row), drawn.includes('vendor') ? row.notes : productName(row))}
          {!drawn.includes('covers') && breadthPill(row, t)}
        </>
      ),
    },
    { id: 'covers', label: t.covers, width: 128, cell: (row) => breadthPill(row, t) },
    {
      id: 'vendor',
      label: t.vendor,
      width: 140,
      showFrom: 740,
      cell: (row) => idCell(row.vendor_name, row.vendor_id),
    },
    {
      id: 'product',
      label: t.product,
      width: 160,
      showFrom: 740,
      cell: (row) => idCell(row.product_name, row.product_id),
    },
    {
      id: 'approved-serial',
      label: t.serial,
      width: 190,
      showFrom: 940,
      cell: (row) => idCell(undefined, row.serial_number),
    },
    { id: 'by', label: t.changedBy, width: 190, showFrom: 1240, cell: (row) => textCell(row.updated_by) },
    {
      id: 'changed',
      label: t.changed,
      width: 104,
      sortField: 'updated_at',
      cell: (row) => agoCell(row.updated_at),
    },
  ];
}

export function blockPill({ block }: PolicyBlock, t: UsbWords): ReactNode {
  return block ? <Pill $tone="good">{t.blocked}</Pill> : <Pill>{t.allowed}</Pill>;
}

export function policyColumns(t: UsbWords, { number }: Formats): Column<PolicyBlock>[] {
  return [
    {
      id: 'policy',
      label: t.policy,
      width: 180,
      sortField: 'name',
      cell: (row, drawn) => (
        <>
          {twoLines(row.name, drawn.includes('rights') ? undefined : rightsText(row.block, t))}
          {!drawn.includes('blocked') && blockPill(row, t)}
        </>
      ),
    },
    {
      id: 'blocked',
      label: t.unapprovedDrives,
      width: 160,
      sortField: 'blocked',
      cell: (row) => blockPill(row, t),
    },
    {
      id: 'rights',
      label: t.approvedDrives,
      width: 180,
      showFrom: 680,
      cell: (row) => rightsText(row.block, t),
    },
    {
      id: 'devices',
      label: t.devices,
      width: 96,
      isNumeric: true,
      sortField: 'devices',
      cell: ({ devices }) => devices !== undefined && number(devices),
    },
  ];
}
