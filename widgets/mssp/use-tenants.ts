import { searchCustomers, type Customer } from '../../shared/api/mssp';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import type { Request } from '../../shared/ui/request';
import { useCall } from '../../shared/ui/tenant';

/** Every tenant that the person has, by name. */
export function useTenants(): Request<{ results: Customer[] }> {
  return useCall(searchCustomers, {
    body: { sort: [{ field: 'name', order: 'ASC' }], rows: MAX_SEARCH_DEPTH },
  });
}
