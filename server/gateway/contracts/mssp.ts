import * as v from 'valibot';
import * as links from '../../../shared/api/links';
import * as api from '../../../shared/api/mssp';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { contract, type Contract } from './contract';
import { facetEntries, numberInText, searchEntries, text } from './schemas';

const q = v.optional(v.pipe(v.string(), v.maxLength(200)));
const secrets = { url: text(500), token: text(500) };

/** Tenants have no time to be searched by. */
const timeless = { time_range: v.optional(v.null()) };

export const msspContracts: Contract[] = [
  contract(api.searchCustomers, { body: v.object({ ...searchEntries, ...timeless }) }),
  contract(api.facetCustomers, { body: v.object({ ...facetEntries, ...timeless }) }),
  contract(api.setCustomerNote, {
    body: v.object({
      note: v.pipe(
        v.string(),
        v.trim(),
        v.maxLength(
          api.MAX_CUSTOMER_NOTE_LENGTH,
          `It can be at most ${api.MAX_CUSTOMER_NOTE_LENGTH} characters long.`,
        ),
      ),
    }),
    audit: ({ params }) => `Changed the note on ${params.customerKey}`,
  }),
  contract(api.findSwitchable, {
    query: v.object({
      q,
      fromRow: v.optional(numberInText(MAX_SEARCH_DEPTH)),
      maxRows: v.optional(numberInText(api.MAX_SWITCHABLE_ROWS)),
    }),
  }),
  contract(api.listDelegations, { query: v.object({ q }) }),
  contract(api.makeManagementToken, { body: v.object({}), audit: () => 'Made a management token' }),
  contract(api.takeOverTenant, {
    body: v.object({ targetOrgKey: text(64), token: text(200) }),
    audit: ({ body }) => `Took over the management of ${body.targetOrgKey}`,
  }),
  contract(api.endManagement, { audit: () => 'Ended the management of this tenant by its MSSP' }),

  contract(links.addLink, {
    body: v.object({ org_key: text(64), name: text(100), parent_org_key: v.optional(text(64)), ...secrets }),
    audit: ({ body }) => `Linked the tenant ${body.org_key}`,
  }),
  contract(links.rekeyLink, {
    body: v.object(secrets),
    audit: ({ params }) => `Changed the vendor key of ${params.tenantKey}`,
  }),
  contract(links.testLink, {
    body: v.object({}),
    audit: ({ params }) => `Tested the link of ${params.tenantKey}`,
  }),
  contract(links.removeLink, { audit: ({ params }) => `Unlinked the tenant ${params.tenantKey}` }),
];
