/** Reads a CSV file of tenants to link. No reason that it gives ever quotes a key. */
import { API_KEY_FORM, ORG_KEY_FORM, type NewLink } from '../../../shared/api/links';
import { csvRows } from '../../../shared/csv/rows';

export interface LinkLine {
  line: number;
  name: string;
  /** Absent if it is skipped or refused. */
  link?: NewLink;
  reason?: string;
}

const HEADINGS = {
  name: /^((tenant|customer|org|organi[sz]ation)?name|tenant|customer)$/,
  org_key: /^(org|organi[sz]ation|tenant)key$/,
  url: /^((api|console|vendor)?url|host(name)?)$/,
  token: /^((api|auth)?token|apikey)$/,
  id: /^apiid$/,
  secret: /^apisecret(key)?$/,
};
type Column = keyof typeof HEADINGS;

const MAX_NAME_LENGTH = 100;
const IN_HEADER = /(org|tenant)[a-z]*[^a-z]?key\b/i;

function layoutOf(cells: string[]): (Column | undefined)[] {
  const columns = Object.keys(HEADINGS) as Column[];
  return cells.map((cell) =>
    columns.find((name) => HEADINGS[name].test(cell.toLowerCase().replace(/[^a-z]/g, ''))),
  );
}

function problemOf({ org_key, name, url, token }: NewLink): string | undefined {
  if (!org_key) return 'It has no org key.';
  if (/^\d([.,]\d+)?e\+\d+$/i.test(org_key))
    return 'A spreadsheet has turned the org key into a number. Format the column as text, and type it again.';
  if (!ORG_KEY_FORM.test(org_key))
    return 'The org key can hold only letters, digits, dashes and underscores.';
  if (name.length > MAX_NAME_LENGTH) return `The name is longer than ${MAX_NAME_LENGTH} characters.`;
  if (!/^https?:\/\/[^\s/]/i.test(url) || !URL.canParse(url)) return 'It has no URL that can be used.';
  return API_KEY_FORM.test(token) ? undefined : 'The API key must have the form <secret>/<id>.';
}

/** `held` has the keys of the tenants that exist. It throws if the file as a whole cannot be used. */
export function readLinks(bytes: Uint8Array, held: string[]): LinkLine[] {
  const rows = csvRows(bytes, IN_HEADER);
  const headerAt = rows.findIndex(({ cells }) => layoutOf(cells).includes('org_key'));
  const layout = layoutOf(rows[headerAt]?.cells ?? []);
  const hasKey = layout.includes('token') || (layout.includes('id') && layout.includes('secret'));
  const lacking = [headerAt < 0 && 'org_key', !layout.includes('url') && 'url', !hasKey && 'api_key'].filter(
    Boolean,
  );
  if (lacking.length > 0) throw new Error(`Its header has no column for: ${lacking.join(', ')}.`);
  const twice = layout.find((column, index) => column && layout.indexOf(column) < index);
  if (twice) throw new Error(`Its header has two columns for ${twice}.`);

  const firstLines = new Map<string, number>();
  const lines = rows.slice(headerAt + 1).map(({ line, cells }): LinkLine => {
    const cell = (column: Column): string => cells[layout.indexOf(column)] ?? '';
    const org_key = cell('org_key');
    const link = {
      org_key,
      name: cell('name') || org_key,
      url: cell('url').replace(/^(?![a-z]+:\/\/)(?=.)/i, 'https://'),
      token: cell('token') || `${cell('secret')}/${cell('id')}`,
    };
    // A row that is out of step with the header could put a key where a name is shown.
    if (cells.slice(layout.length).some(Boolean) || (API_KEY_FORM.test(link.name) && link.name.length > 30))
      return {
        line,
        name: '',
        reason: 'Its cells do not line up with the header. Put quotes around a name with a comma.',
      };
    const folded = org_key.toLowerCase();
    const earlier = firstLines.get(folded);
    const reason =
      problemOf(link) ??
      (earlier
        ? `It repeats line ${earlier}.`
        : held.some((key) => key.toLowerCase() === folded)
          ? 'There is already a tenant with this key.'
          : undefined);
    if (!reason) firstLines.set(folded, line);
    return reason ? { line, name: link.name, reason } : { line, name: link.name, link };
  });
  if (lines.length === 0) throw new Error('It has no line below its header.');
  return lines;
}
