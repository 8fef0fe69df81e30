import * as v from 'valibot';
import * as api from '../../../shared/api/imports';
import { addLocalTenant } from '../../../shared/api/tenants';
import { contract, type Contract } from './contract';
import { numberInText, text, timeZone } from './schemas';

const position = numberInText(Number.MAX_SAFE_INTEGER);

export const importContracts: Contract[] = [
  contract(addLocalTenant, {
    body: v.object({ org_key: text(64), name: text(100) }),
    audit: ({ body }) => `Made the local tenant ${body.org_key}`,
  }),
  contract(api.beginImport, {
    body: v.object({ time_zone: v.optional(timeZone) }),
    audit: () => 'Began to read files for an import',
  }),
  contract(api.sendImportPiece, { query: v.object({ name: text(1000), offset: position, size: position }) }),
  contract(api.storeImport, {
    body: v.object({ vendor_org: v.optional(text(256)) }),
    audit: ({ body }) =>
      `Confirmed an import${body.vendor_org ? ` of the organisation ${body.vendor_org}` : ''}`,
  }),
  contract(api.stopImport, { audit: () => 'Stopped an import', worksInReadOnlyMode: true }),
];
