/** Everything that reads a person's file or query, with sound examples for the fuzzer to spoil. */
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { BadRecordError } from '../../server/ingest/members';
import { readRecord, recordsIn } from '../../server/ingest/records';
import { readChain } from '../../server/services/gateway-certificates';
import { readMetadata } from '../../server/services/sso/provider';
import { readTemplate } from '../../server/services/threat-reports/template';
import { pictureOf } from '../../shared/brand/images';
import { planAccounts } from '../../shared/cloud/read-accounts';
import { ALERT_FIELDS } from '../../shared/query/alert-fields';
import { parseQuery } from '../../shared/query/parse';
import { describeProblem } from '../../shared/query/problems';
import { UNIFIED_FIELDS } from '../../shared/query/telemetry-fields';
import { planApprovals } from '../../shared/usb/read-approvals';
import { readLinks } from '../../widgets/mssp/links/read-links';
import { planUpload } from '../../widgets/reputation/upload/read-list';
import { metadataOf } from '../support/identity-provider';
import { alert } from '../support/records';
import { eventLogOf, MODELS } from '../support/sources';
import { sha256Of, STORY } from '../support/telemetry';

const RECORDS = [alert({ id: 'one' }), ...MODELS, ...STORY.slice(4, 9)];
const LINES = RECORDS.map((record) => JSON.stringify(record)).join('\n');
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

async function importBytes(bytes) {
  for await (const records of recordsIn(Readable.from([bytes]))) {
    for (const found of records.filter((one) => 'value' in one)) {
      try {
        readRecord(found.value, 'LAB', 'Asia/Tokyo');
      } catch (error) {
        // An import reports both by line.
        if (!(error instanceof BadRecordError || /call stack/.test(error.message))) throw error;
      }
    }
  }
}

function readQuery(bytes) {
  for (const fields of [ALERT_FIELDS, UNIFIED_FIELDS]) {
    try {
      parseQuery(bytes.toString(), fields).problems.map(describeProblem);
    } catch (error) {
      throw new TypeError('The parser must report problems, and never throw.', { cause: error });
    }
  }
}

export const TARGETS = {
  query: {
    read: readQuery,
    seeds: [
      '(severity:[7 TO *] OR -device_name:"a b"~2) AND NOT process_name:c\\:\\\\win*\\\\cmd.exe',
      'process_cmdline:/po(w|W)+er[a-z]{1,3}.*/ netconn_ipv4:192.0.2.0/24 device_timestamp:{NOW-1DAY/DAY TO NOW]',
    ],
  },
  'JSON records': {
    read: importBytes,
    seeds: [LINES, JSON.stringify(RECORDS, null, 2), Buffer.from(`\ufeff${LINES}`, 'utf16le')],
  },
  gzip: {
    read: importBytes,
    seeds: [gzipSync(LINES), gzipSync(gzipSync(LINES)), gzipSync(Buffer.alloc(3e6, 'a'))],
  },
  'event log': { read: importBytes, seeds: [eventLogOf([15, 1, 1, 0, 12, 1]).subarray(0)] },
  'event log with a sound checksum': {
    read: (bytes) => importBytes(eventLogOf(bytes.subarray(0, 60_000))),
    seeds: [
      Buffer.from([
        15,
        1,
        1,
        0,
        12,
        1,
        0,
        0,
        0,
        0,
        38,
        2,
        0,
        0,
        ...Array(24).fill(0),
        15,
        1,
        1,
        0,
        1,
        255,
        255,
        0,
        0,
        0,
        0,
        2,
        4,
        0,
      ]),
    ],
  },
  'reputation list': {
    read: (bytes) => planUpload(bytes, 'BLACK_LIST', []),
    seeds: [`list,type,sha256,description\nBLACK_LIST,SHA256,${sha256Of('a')},"A, b"\n${sha256Of('b')}\n`],
  },
  'USB approvals': {
    read: planApprovals,
    seeds: ['vendor_id,product_id,serial_number,approval_name,notes\n0x0781,0x5581,="4C53",Keys,"A, b"\n'],
  },
  'cloud accounts': {
    read: (bytes) => planAccounts(bytes, { provider: 'AWS', regions: ['us-east-1'], known: [] }),
    seeds: [
      'account_id;name;role_arn;external_id;regions;owner_email\n123456789012;Shop;arn:aws:iam::123456789012:role/a;abc;us-east-1;a@lab.example\n',
    ],
  },
  'tenant links': {
    read: (bytes) => readLinks(bytes, []),
    seeds: ['org_key,name,url,token\nABCD1234,Shop,https://vendor.example,SECRETSECRET/ID\n'],
  },
  'report template': {
    read: readTemplate,
    seeds: ['Subject: {{month}}\n\nDear reader,\n{{month}} was quiet.\n'],
  },
  'SAML metadata': {
    read: (bytes) => readMetadata(bytes.toString()),
    seeds: [metadataOf('https://idp.example/login')],
  },
  certificate: {
    read: (bytes) => readChain(bytes.toString()),
    seeds: [readFileSync(new URL('../support/certificates/valid.pem', import.meta.url))],
  },
  picture: {
    read: (bytes) => pictureOf(`data:image/png;base64,${bytes.toString('base64')}`),
    seeds: [Buffer.from(PIXEL, 'base64')],
  },
};
