/** The dashboard layout that an MSSP gives its customers to start with. */
import { declareCall } from './call';
import type { DashboardLayout } from './dashboard';

const merlon = { scope: 'tenant', home: 'merlon' } as const;
const PUBLICATIONS = '/merlon/v1/orgs/{org}/layout-publications';
const writes = {
  ...merlon,
  access: 'write',
  permission: 'merlon.tenants:UPDATE',
  path: PUBLICATIONS,
} as const;

export interface Publications {
  /** The name of the layout for every customer that has none of its own, present and future. */
  for_all?: string;
  customers: { org_key: string; name: string; layout_name?: string }[];
}

/** Asked in a customer. It tells nothing of who else has the layout. */
export const getPublishedLayout = declareCall<{ answer: { layout?: DashboardLayout } }>({
  ...merlon,
  method: 'GET',
  path: '/merlon/v1/orgs/{org}/published-layout',
  access: 'read',
});

/** This and the next two are asked in the MSSP. */
export const listPublications = declareCall<{ answer: Publications }>({
  ...merlon,
  method: 'GET',
  path: PUBLICATIONS,
  access: 'read',
  permission: 'merlon.tenants:READ',
});

/** Without `customers`, it is for all. */
export const publishLayout = declareCall<{
  body: { layout: DashboardLayout; customers?: string[] };
  answer: undefined;
}>({ ...writes, method: 'PUT' });

/** Without `customer`, it withdraws the one for all. */
export const withdrawLayout = declareCall<{ query: { customer?: string }; answer: undefined }>({
  ...writes,
  method: 'DELETE',
});
