import { searchCustomers, type Customer } from '../../shared/api/mssp';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import type { Request } from '../../shared/ui/request';
import { useCall } from '../../shared/ui/tenant';

export const EVERY_TENANT = {
  body: { sort: [{ field: 'name', order: 'ASC' as const }], rows: MAX_SEARCH_DEPTH },
};

/** Every tenant that the person has, by name. */
export function useTenants(): Request<{ results: Customer[] }> {
  return useCall(searchCustomers, EVERY_TENANT);
}
