/** The USB drives of tenants whose data Merlon holds: those that alerts name, and those in `usb_sightings`. */
import type { Approval, Drive, DriveEndpoint, UsbVendor } from '../../../shared/api/device-control';
import { APPROVAL_FIELDS, DRIVE_FIELDS } from '../../../shared/query/usb-fields';
import { isoTime } from '../../../shared/time/relative';
import { Collection } from '../collection';
import type { Reader } from '../database';
import { isOneOf, raw, sql, textList, type Sql } from '../sql';

type Time = 'first_seen' | 'last_seen' | 'created_at' | 'updated_at';
export type Stored<Row> = Omit<Row, Time> & { [Name in Time & keyof Row]: number };

const TIMES = new Set<string>(['first_seen', 'last_seen', 'created_at', 'updated_at'] satisfies Time[]);

/** Times go out in ISO 8601, and what is unknown is left out. */
export function wired<Row>(row: Stored<Row>): Row {
  const members = Object.entries(row)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => [name, TIMES.has(name) ? isoTime(Number(value)) : value]);
  return Object.fromEntries(members) as Row;
}

const member = (name: string): string => `nullif(trim(json_extract_string(doc, '$.${name}')), '')`;
const usbId = (name: string): string =>
  `'0x' || upper(lpad(regexp_replace(${member(name)}, '^0[xX]', ''), 4, '0'))`;
const latest = (names: string, prefix = ''): string =>
  names
    .split(' ')
    .map((name) => `arg_max(${name}, last_seen) AS ${prefix}${name}`)
    .join(', ');

const ALERTED = `org_key, ${usbId('vendor_id')} AS vendor_id, ${usbId('product_id')} AS product_id,
  ${member('serial_number')} AS serial_number, vendor_name, ${member('product_name')} AS product_name,
  ${member('external_device_friendly_name')} AS device_friendly_name, device_id AS endpoint_id,
  device_name AS endpoint_name, device_policy_id AS policy_id, device_policy AS policy_name,
  coalesce(first_event_timestamp, backend_timestamp) AS first_seen,
  coalesce(last_event_timestamp, backend_timestamp) AS last_seen`;

/** A drive's id follows from what identifies it, so that a link to it outlives any import. */
function sightings(org: string): Sql {
  return sql`(SELECT *, left(md5(lower(concat_ws(':', vendor_id, product_id, serial_number))), 12) AS id FROM (
    FROM usb_sightings WHERE org_key = ${org}
    UNION ALL BY NAME SELECT ${raw(ALERTED)} FROM alerts WHERE org_key = ${org} AND type = 'DEVICE_CONTROL'
  ) WHERE vendor_id IS NOT NULL)`;
}

function drives(org: string): Sql {
  return sql`(SELECT org_key, id,
    ${raw(latest('vendor_id product_id serial_number vendor_name product_name device_friendly_name'))},
    ${raw(latest('endpoint_id endpoint_name policy_id', 'last_'))},
    count(DISTINCT endpoint_id) AS endpoint_count, list(DISTINCT endpoint_name) AS endpoint_names,
    min(first_seen) AS first_seen, max(last_seen) AS last_seen
    FROM ${sightings(org)} GROUP BY org_key, id)`;
}

/** The same rule as `coverOf`. */
const COVERS = raw(`approval.org_key = drive.org_key AND approval.vendor_id = drive.vendor_id
  AND (approval.product_id IS NULL OR approval.product_id = drive.product_id)
  AND (approval.serial_number IS NULL OR lower(approval.serial_number) = lower(drive.serial_number))`);

const IDENTITY = ['vendor_id', 'product_id', 'serial_number', 'vendor_name', 'product_name'];

export function drivesOf(reader: Reader, org: string): Collection<Stored<Drive>> {
  return new Collection(
    reader,
    {
      source: sql`(SELECT *, if(EXISTS (FROM usb_approvals approval WHERE ${COVERS}), 'APPROVED', 'UNAPPROVED') AS status
        FROM ${drives(org)} drive)`,
      columns: '* EXCLUDE (org_key, endpoint_names)',
      key: 'id',
      firstRow: 0,
      fields: DRIVE_FIELDS,
      placeOf: (field) =>
        field === 'endpoint.endpoint_name'
          ? { expressions: ['endpoint_names'], isList: true }
          : { expressions: [field] },
      freeText: {
        expressions: [...IDENTITY, 'device_friendly_name', `array_to_string(endpoint_names, ' ')`],
      },
      timeField: 'last_seen',
    },
    org,
  );
}

export function approvalsOf(reader: Reader, org: string): Collection<Stored<Approval>> {
  return new Collection(
    reader,
    {
      source: sql`(WITH seen AS MATERIALIZED ${drives(org)} SELECT *,
        (SELECT max(vendor_name) FROM seen WHERE vendor_id = approval.vendor_id) AS vendor_name,
        (SELECT max(product_name) FROM seen
          WHERE vendor_id = approval.vendor_id AND product_id = approval.product_id) AS product_name,
        (SELECT list(drive.id) FROM seen drive WHERE ${COVERS}) AS drive_ids
        FROM usb_approvals approval)`,
      columns: '* EXCLUDE (org_key, identity_key, drive_ids)',
      key: 'id',
      firstRow: 0,
      fields: APPROVAL_FIELDS,
      placeOf: (field) =>
        field === 'device.id' ? { expressions: ['drive_ids'], isList: true } : { expressions: [field] },
      freeText: { expressions: [...IDENTITY, 'approval_name', 'notes'] },
      timeField: 'updated_at',
    },
    org,
  );
}

/** Some rows of a collection, by id. */
export async function rowsWithIds<Row>(collection: Collection<Stored<Row>>, ids: string[]): Promise<Row[]> {
  const rows = await collection.all<Stored<Row>>(
    sql`SELECT ${raw(collection.config.columns)} ${collection.matching({})}
      AND ${isOneOf(raw('id'), ids)}
      ORDER BY list_position(${textList(ids)}, id)`,
  );
  return rows.map(wired<Row>);
}

export async function endpointsOf(reader: Reader, org: string, driveId: string): Promise<DriveEndpoint[]> {
  const rows = await reader.all<Stored<DriveEndpoint>>(
    sql`SELECT endpoint_id::VARCHAR AS id, endpoint_id, ${raw(latest('endpoint_name policy_id policy_name'))},
      min(first_seen) AS first_seen, max(last_seen) AS last_seen
      FROM ${sightings(org)} seen WHERE seen.id = ${driveId} AND endpoint_id IS NOT NULL
      GROUP BY endpoint_id ORDER BY max(last_seen) DESC`,
  );
  return rows.map(wired<DriveEndpoint>);
}

export async function vendorsOf(reader: Reader, org: string): Promise<UsbVendor[]> {
  const rows = await reader.all<Omit<UsbVendor, 'products'> & UsbVendor['products'][number]>(
    sql`SELECT vendor_id, max(vendor_name) AS vendor_name, product_id, max(product_name) AS product_name,
      count(*) AS devices_count FROM ${drives(org)} GROUP BY vendor_id, product_id ORDER BY vendor_id, product_id`,
  );
  const vendors = new Map<string, UsbVendor>();
  for (const { vendor_id, vendor_name, ...product } of rows) {
    const vendor = vendors.get(vendor_id) ?? { vendor_id, vendor_name, devices_count: 0, products: [] };
    vendor.devices_count += product.devices_count;
    if (product.product_id) vendor.products.push(product);
    vendors.set(vendor_id, vendor);
  }
  return [...vendors.values()];
}
