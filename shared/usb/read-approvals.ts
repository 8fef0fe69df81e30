/** Reads a CSV file of USB approvals. */
import type { NewApproval, UsbIdentity } from '../api/device-control';
import { csvRows, type CsvRow } from '../csv/rows';
import { identityKeyOf, problemsWith, tidyApproval } from './approvals';
import { readIdCell, readSerialCell } from './spreadsheet-ids';

interface ApprovalLine {
  line: number;
  /** Its ids, as the file has them. */
  text: string;
  /** Why it is refused, what it repeats, or what was repaired. */
  reason?: string;
}

export interface ApprovalPlan {
  fresh: (ApprovalLine & { entry: NewApproval })[];
  duplicates: ApprovalLine[];
  refused: ApprovalLine[];
}

type Member = keyof NewApproval;
type Layout = Partial<Record<Member, number>>;

/** Of two columns that fit a member, the earlier pattern's is taken: "Vendor" may hold names beside "Vendor ID". */
const HEADINGS: [Member, ...RegExp[]][] = [
  ['vendor_id', /^(usb)?(vendorid|vid|idvendor)$/, /^vendor$/],
  ['product_id', /^(usb)?(productid|pid|idproduct)$/, /^product$/],
  ['serial_number', /^(usb|device)?(serial(number|num|no|nr)?|sn)$/],
  ['approval_name', /^approval(name)?$/, /^name$/],
  ['notes', /^(note|comment|description|reason)s?$/],
];
const HEADER_MARK = /(?<=^|[,;\t"])\s*(usb.?)?(vendor(.?id)?|vid|idvendor)\s*(?=$|[,;\t"])/i;
const IDENTITY: Member[] = ['vendor_id', 'product_id', 'serial_number'];

function layoutOf(cells: string[]): Layout {
  const headings = cells.map((cell) => cell.toLowerCase().replace(/[^a-z\d]/g, ''));
  const layout: Layout = {};
  for (const [member, ...patterns] of HEADINGS) {
    layout[member] = patterns
      .map((pattern) => headings.findIndex((heading) => pattern.test(heading)))
      .find((column) => column >= 0);
  }
  return layout;
}

/** A column that is missed would be read as a wildcard, and approve far more than the file says. */
function checkHeader({ line, cells }: CsvRow, layout: Layout): void {
  const missing = IDENTITY.find((member) => layout[member] === undefined);
  const unknown = cells.find((cell, column) => cell && !Object.values(layout).includes(column));
  if (missing && unknown)
    throw new Error(
      `The header on line ${line} has no ${missing}, and “${unknown}” is not a known column. Rename it, or add an empty ${missing} column to approve any.`,
    );
}

function readLine(
  { line, cells }: CsvRow,
  header: CsvRow,
  layout: Layout,
  serialsOf: (product: UsbIdentity) => string[],
): ApprovalLine & { entry?: NewApproval } {
  const cell = (member: Member): string => cells[layout[member] ?? -1] ?? '';
  const text = IDENTITY.map((member) => cell(member) || '*').join(' · ');
  const refuse = (reason: string): ApprovalLine => ({ line, text, reason });
  if (cells.some((value, column) => value && !header.cells[column] && column > 0))
    return refuse('It has a value under no heading. Put quotation marks around text that holds a separator.');
  if (IDENTITY.some((member) => (layout[member] ?? 0) >= cells.length))
    return refuse('It ends before its ids do. To approve any product or serial number, write * there.');

  const vendor = readIdCell(cell('vendor_id'), 'vendor');
  if ('problem' in vendor) return refuse(vendor.problem);
  const product = readIdCell(cell('product_id'), 'product');
  if ('problem' in product) return refuse(product.problem);
  const ids = { vendor_id: vendor.value, product_id: product.value };
  const serial = readSerialCell(cell('serial_number'), serialsOf(ids));
  if ('problem' in serial) return refuse(serial.problem);

  const given = {
    ...ids,
    serial_number: serial.value,
    approval_name: cell('approval_name'),
    notes: cell('notes'),
  };
  const [problem] = problemsWith(given);
  if (problem) return refuse(problem.message);
  const repairs = [
    vendor.wasRepaired && `${cell('vendor_id')} is read as ${vendor.value}.`,
    product.wasRepaired && `${cell('product_id')} is read as ${product.value}.`,
  ];
  return { line, text, entry: tidyApproval(given), reason: repairs.filter(Boolean).join(' ') || undefined };
}

function serialsByProduct(drives: UsbIdentity[]): (product: UsbIdentity) => string[] {
  const serials = new Map<string, string[]>();
  for (const { vendor_id, product_id, serial_number = '' } of drives) {
    const key = identityKeyOf({ vendor_id, product_id });
    const known = serials.get(key) ?? [];
    known.push(serial_number);
    serials.set(key, known);
  }
  return (product) => serials.get(identityKeyOf(product)) ?? [];
}

/** `held` are the tenant's approvals, and `drives` its inventory. It throws if the file as a whole cannot be read. */
export function planApprovals(
  bytes: Uint8Array,
  held: UsbIdentity[] = [],
  drives: UsbIdentity[] = [],
): ApprovalPlan {
  const rows = csvRows(bytes, HEADER_MARK);
  const header = rows.find(({ cells }) => layoutOf(cells).vendor_id !== undefined);
  if (!header)
    throw new Error(
      'The file has no header. Start it with vendor_id,product_id,serial_number,approval_name,notes.',
    );
  const layout = layoutOf(header.cells);
  checkHeader(header, layout);
  const serialsOf = serialsByProduct(drives);
  const firstLines = new Map(held.map((approval) => [identityKeyOf(approval), 0]));
  const plan: ApprovalPlan = { fresh: [], duplicates: [], refused: [] };
  for (const row of rows.slice(rows.indexOf(header) + 1)) {
    if (row.cells.join() === header.cells.join()) continue;
    const { entry, ...read } = readLine(row, header, layout, serialsOf);
    const earlier = entry && firstLines.get(identityKeyOf(entry));
    if (!entry) plan.refused.push(read);
    else if (earlier === undefined) {
      firstLines.set(identityKeyOf(entry), row.line);
      plan.fresh.push({ ...read, entry });
    } else {
      const reason = earlier ? `It repeats line ${earlier}.` : 'It is already approved.';
      plan.duplicates.push({ ...read, reason });
    }
  }
  return plan;
}
