/** What makes an approval valid, and which drives it covers. */
import {
  MAX_APPROVAL_NAME,
  MAX_APPROVAL_NOTES,
  MAX_SERIAL_LENGTH,
  type NewApproval,
  type UsbIdentity,
} from '../api/device-control';
import type { WithNulls } from '../api/search';

/** Takes `781`, `0x0781` or Windows's `VID_0781`, and gives `0x0781`. */
export function usbIdOf(text: string): string | undefined {
  const [, digits] = /^(?:0x|[vp]id_)?([\da-f]{1,4})$/i.exec(text.trim()) ?? [];
  return digits && `0x${digits.toUpperCase().padStart(4, '0')}`;
}

export function isWildcard(text: string | null | undefined): boolean {
  return ['', '*'].includes(text?.trim() ?? '');
}

export interface ApprovalProblem {
  member: keyof NewApproval;
  message: string;
}

export function problemsWith(given: WithNulls<NewApproval>): ApprovalProblem[] {
  const { vendor_id, product_id, serial_number: serial, approval_name, notes } = given;
  const tooLong = (text: string | null | undefined, limit: number): boolean =>
    (text?.trim().length ?? 0) > limit;
  const checks: [keyof NewApproval, string | false][] = [
    ['vendor_id', isWildcard(vendor_id) && 'An approval needs a vendor ID.'],
    [
      'vendor_id',
      !usbIdOf(vendor_id ?? '') && 'The vendor ID must be up to four hexadecimal digits, such as 0x0781.',
    ],
    [
      'product_id',
      !isWildcard(product_id) &&
        !usbIdOf(product_id ?? '') &&
        'The product ID must be up to four hexadecimal digits, such as 0x0781.',
    ],
    [
      'serial_number',
      !isWildcard(serial) &&
        /\*/.test(serial ?? '') &&
        '* stands for a whole serial number, not for part of one.',
    ],
    [
      'serial_number',
      /[\p{Cc}\p{Cf}]/u.test(serial?.trim() ?? '') && 'The serial number holds an invisible character.',
    ],
    [
      'serial_number',
      tooLong(serial, MAX_SERIAL_LENGTH) &&
        `The serial number can be at most ${MAX_SERIAL_LENGTH} characters long.`,
    ],
    [
      'approval_name',
      tooLong(approval_name, MAX_APPROVAL_NAME) &&
        `The name can be at most ${MAX_APPROVAL_NAME} characters long.`,
    ],
    [
      'notes',
      tooLong(notes, MAX_APPROVAL_NOTES) && `The notes can be at most ${MAX_APPROVAL_NOTES} characters long.`,
    ],
  ];
  return checks.flatMap(([member, message]) => (message ? { member, message } : []));
}

/** The wire form of an approval that has no problems. */
export function tidyApproval(given: WithNulls<NewApproval>): NewApproval {
  const text = (value: string | null | undefined): string | undefined =>
    value?.trim().toWellFormed() || undefined;
  return {
    vendor_id: usbIdOf(given.vendor_id ?? '') ?? '',
    product_id: usbIdOf(given.product_id ?? ''),
    serial_number: isWildcard(given.serial_number) ? undefined : text(given.serial_number),
    approval_name: text(given.approval_name),
    notes: text(given.notes),
  };
}

/** Two approvals with the same key cover the same drives. */
export function identityKeyOf({ vendor_id, product_id = '*', serial_number = '*' }: UsbIdentity): string {
  return [usbIdOf(vendor_id) ?? vendor_id, usbIdOf(product_id) ?? product_id, serial_number]
    .join(':')
    .toLowerCase();
}

/** Gives a test of whether any of these approvals covers a drive. */
export function coverOf(approvals: UsbIdentity[]): (drive: UsbIdentity) => boolean {
  const keys = new Set(approvals.map(identityKeyOf));
  return ({ vendor_id, product_id, serial_number }) =>
    [product_id, undefined].some((product) =>
      [serial_number, undefined].some((serial) =>
        keys.has(identityKeyOf({ vendor_id, product_id: product, serial_number: serial })),
      ),
    );
}
