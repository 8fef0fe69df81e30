import type { ReactNode } from 'react';
import type { Approval, Block, Drive, UsbIdentity, UsbNames } from '../../shared/api/device-control';
import { Pill } from '../../shared/ui/controls';
import { readable, visible } from '../../shared/ui/text';
import type { UsbWords } from './messages';

export function productName(row: UsbIdentity & UsbNames): string {
  const parts = [row.vendor_name || row.vendor_id, row.product_name || row.product_id];
  return visible(parts.filter(Boolean).join(' '));
}

export function driveName(drive: UsbIdentity & UsbNames): string {
  return drive.serial_number ? `${productName(drive)} (${visible(drive.serial_number)})` : productName(drive);
}

export function approvalName(approval: Approval): string {
  return approval.approval_name ? visible(approval.approval_name) : driveName(approval);
}

export function statusPill({ status = '' }: Pick<Drive, 'status'>, t: UsbWords): ReactNode {
  if (status === 'APPROVED') return <Pill $tone="good">{t.APPROVED}</Pill>;
  return status && <Pill $tone="warning">{status === 'UNAPPROVED' ? t.UNAPPROVED : readable(status)}</Pill>;
}

export function breadthPill({ product_id, serial_number }: UsbIdentity, t: UsbWords): ReactNode {
  if (serial_number) return <Pill>{t.oneDrive}</Pill>;
  return product_id ? (
    <Pill $tone="accent">{t.wholeProduct}</Pill>
  ) : (
    <Pill $tone="warning">{t.wholeVendor}</Pill>
  );
}

/** Without a block, nothing is held back. */
export function rightsText(
  block: Pick<Block, 'allow_write' | 'allow_execute'> | undefined,
  t: UsbWords,
): string {
  const { allow_write = true, allow_execute = true } = block ?? {};
  if (allow_write) return allow_execute ? t.readWriteExecute : t.readWrite;
  return allow_execute ? t.readExecute : t.read;
}
