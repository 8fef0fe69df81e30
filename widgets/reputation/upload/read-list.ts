/** Reads a CSV file of hashes: a bare list, the vendor's five columns, or anything with a header such as the export's. */
import * as api from '../../../shared/api/reputation';
import { csvRows } from '../../../shared/csv/rows';
import { problemWith } from '../../../shared/hashes/override-checks';

interface Line {
  line: number;
  /** Absent if it is refused. */
  entry?: api.NewOverride;
  text: string;
  /** Why it is refused, or what it repeats. */
  reason?: string;
}

export interface Plan {
  fresh: (Line & { entry: api.NewOverride })[];
  duplicates: Line[];
  refused: Line[];
}

type Member = keyof api.NewOverride;
type Layout = (Member | 'value' | undefined)[];

const HEADINGS: [RegExp, Member | 'value'][] = [
  [/^(override)?list(type)?$/, 'override_list'],
  [/^(override|indicator)?type$/, 'override_type'],
  [/^sha256(hash)?$/, 'sha256_hash'],
  [/^(hash|md5|sha1|value|indicator(value)?)$/, 'value'],
  [/^((file|application)name|file|name)$/, 'filename'],
  [/^(description|reason|comment|note)s?$/, 'description'],
  [/^signedby$/, 'signed_by'],
  [/^certificateauthority$/, 'certificate_authority'],
  [/^path$/, 'path'],
  [/^includechildprocesses$/, 'include_child_processes'],
];
const HASH = /[\da-f]{32}/i;
const VENDORS: Layout = ['override_list', 'override_type', 'value', 'description', 'filename'];
const BARE: Layout = ['value', 'filename', 'description'];
const OF_TYPE = { SHA256: ['filename'], CERT: ['certificate_authority'], IT_TOOL: [] } as const;

function listIn(text: string): api.OverrideList | undefined {
  if (/^(black.?list|ban(ned)?)$/i.test(text)) return 'BLACK_LIST';
  return /^(white.?list|approved?)$/i.test(text) ? 'WHITE_LIST' : undefined;
}

function headerIn(cells: string[]): Layout | undefined {
  const layout = cells.map(
    (cell) => HEADINGS.find(([heading]) => heading.test(cell.toLowerCase().replace(/[^a-z\d]/g, '')))?.[1],
  );
  const hasSubject = layout.some(
    (name) => name === 'value' || Object.values<unknown>(api.SUBJECT_MEMBERS).includes(name),
  );
  return hasSubject && !cells.some((cell) => HASH.test(cell) || listIn(cell)) ? layout : undefined;
}

function entryOf(cells: string[], layout: Layout, list: api.OverrideList): Omit<Line, 'line'> {
  const cell = (name: Layout[number]): string | undefined =>
    cells.find((text, index) => text && layout[index] === name);
  const override_list = listIn(cell('override_list') ?? list);
  const override_type = api.OVERRIDE_TYPES.find(
    (type) => type === (cell('override_type') ?? 'SHA256').toUpperCase().replace('-', ''),
  );
  const member = api.SUBJECT_MEMBERS[override_type ?? 'SHA256'];
  const text = cell(member) ?? cell('value') ?? '';
  if (!override_list)
    return { text, reason: `“${cell('override_list')}” is not a list. Write BLACK_LIST or WHITE_LIST.` };
  if (!override_type)
    return { text, reason: `“${cell('override_type')}” is not a type. Write SHA256, CERT or IT_TOOL.` };
  const subject =
    override_type === 'SHA256' ? text.toLowerCase().replace(/^0x|[\u00ad\u200b\ufeff]/g, '') : text;
  const entry: api.NewOverride = {
    override_list,
    override_type,
    [member]: subject,
    description: cell('description'),
  };
  for (const name of OF_TYPE[override_type]) entry[name] = cell(name);
  if (override_type === 'IT_TOOL')
    entry.include_child_processes = /^(true|yes|1)$/i.test(cell('include_child_processes') ?? '');
  const problem = problemWith(entry);
  return problem
    ? { text, reason: problem.code === 'EMPTY' ? 'It names no hash, signer or path.' : problem.message }
    : { text, entry };
}

/** `list` is for the lines that name none. It throws if the file as a whole cannot be read. */
export function planUpload(bytes: Uint8Array, list: api.OverrideList, held: api.NewOverride[]): Plan {
  const rows = csvRows(bytes, HASH);
  const firstEntry = rows.findIndex(({ cells }) => HASH.test(cells.join()));
  const headerRow = rows.slice(0, firstEntry < 0 ? 1 : firstEntry).findIndex(({ cells }) => headerIn(cells));
  const header = headerIn(rows[headerRow]?.cells ?? []);
  const titles = rows
    .slice(0, Math.max(headerRow, 0))
    .map(({ line, cells }) => ({ line, text: cells.join(' '), reason: 'It stands above the header.' }));
  const known = new Map(held.map((entry) => [api.overrideKeyOf(entry), { entry, line: 0 }]));
  const plan: Plan = { fresh: [], duplicates: [], refused: titles };
  for (const { line, cells } of rows.slice(headerRow + 1)) {
    const isVendors =
      listIn(cells[0] ?? '') !== undefined || /^(sha-?256|cert|it_tool)$/i.test(cells[1] ?? '');
    const read = { line, ...entryOf(cells, header ?? (isVendors ? VENDORS : BARE), list) };
    const { entry } = read;
    const earlier = entry && known.get(api.overrideKeyOf(entry));
    if (!entry) plan.refused.push(read);
    else if (!earlier) {
      known.set(api.overrideKeyOf(entry), { entry, line });
      plan.fresh.push({ ...read, entry });
    } else if (earlier.entry.override_list === entry.override_list) {
      plan.duplicates.push({
        ...read,
        reason: earlier.line ? `It repeats line ${earlier.line}.` : 'It is already on the list.',
      });
    } else {
      plan.refused.push({
        ...read,
        reason: earlier.line
          ? `Line ${earlier.line} puts it on the other list.`
          : 'It is on the other list. Remove it there first.',
      });
    }
  }
  return plan;
}
