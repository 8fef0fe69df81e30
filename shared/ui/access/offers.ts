import { CHILDREN, getPermittedRoles, orgOf, translateOrgs, type PrincipalType } from '../../api/grants';
import type { WireRole } from '../../api/roles';
import { useMessages } from '../catalogue';
import type { Request } from '../request';
import { useCall } from '../tenant';
import { visible } from '../text';
import { accessMessages } from './messages';

/** The roles that the person may give, by place: an org key, or `<key>:CHILDREN`. */
export function useOffers(type: PrincipalType): Request<{ results: Record<string, WireRole[]> }> {
  return useCall(getPermittedRoles, { params: { userId: 'me' }, query: { type } });
}

/** Until the names have come, and if they do not, a tenant goes by its key. */
export function usePlaceName(places: string[]): (place: string) => string {
  const t = useMessages(accessMessages);
  const orgKeys = [...new Set(places.map(orgOf))].join();
  const { data } = useCall(translateOrgs, orgKeys ? { query: { orgKeys } } : undefined);
  return (place) => {
    const name = data?.organizations.find(({ orgKey }) => orgKey === orgOf(place))?.orgName ?? orgOf(place);
    return place.endsWith(CHILDREN) ? t.children({ name }) : visible(name);
  };
}
