/**
 * Who is on a tenant's managed-detection team. A customer's administrator holds every permission in its own tenant,
 * so a permission alone cannot tell: it must also be held in the tenant that manages the customer.
 */
import type { Coverage } from '../../../shared/api/mdr-suppressions';
import type { Permission } from '../../../shared/api/permissions';
import type { Core } from '../../core';
import { ApiError, invalid, noAccess } from '../../errors';
import { checkEntitlement } from '../../gateway/entitlement';
import type { Exchange } from '../../gateway/exchange';
import type { Seat } from '../../store/mdr/queue';
import { holds } from '../mssp/portfolio';
import { featuresOf, type Tenant } from '../tenants';

export type Asker = Pick<Exchange, 'core' | 'caller'>;

export const TENANTS_AT_ONCE = 4;

/** The desk of a tenant that nobody manages. */
const OPERATORS_DESK = '';

/** Stands in a seat for every tenant of its desk, now and later. */
export const EVERY_TENANT = '*';

/** An MSSP's team also works the MSSP's own alerts. */
export function seatOf({ tenants }: Core, { key, parentKey }: Tenant): Seat {
  return { org: key, desk: parentKey ?? (tenants.customersOf(key).length > 0 ? key : OPERATORS_DESK) };
}

export function isServed(tenant: Tenant): boolean {
  return featuresOf(tenant).includes('MANAGED_DETECTION');
}

export function allSeats(core: Core): Seat[] {
  return core.tenants
    .all()
    .filter(isServed)
    .map((tenant) => seatOf(core, tenant));
}

/** A token for a customer's portal holds nothing in the manager, whoever minted it. */
export function mayIn(asker: Asker, { org, desk }: Seat, ...permissions: Permission[]): boolean {
  const needed: Permission[] = ['merlon.mdr:READ', 'org.alerts:READ', ...permissions];
  const isOnTeam = desk === OPERATORS_DESK ? asker.caller.isOperator : holds(asker, desk, 'merlon.mdr:READ');
  return isOnTeam && needed.every((permission) => holds(asker, org, permission));
}

export function seatsOf(asker: Asker, ...permissions: Permission[]): Seat[] {
  return allSeats(asker.core).filter((seat) => mayIn(asker, seat, ...permissions));
}

export function checkMay(asker: Asker, seat: Seat, ...permissions: Permission[]): void {
  const lacking = permissions.find((permission) => !mayIn(asker, seat, permission));
  if (lacking)
    throw new ApiError(
      403,
      'MISSING_PERMISSION',
      `Your role in ${seat.org} lacks the permission ${lacking}.`,
    );
}

/** Someone who is not on the team learns no more than a stranger. */
export function seatIn(asker: Asker, org: string, ...permissions: Permission[]): Seat {
  const tenant = asker.core.tenants.get(org);
  const seat = tenant && seatOf(asker.core, tenant);
  if (!seat || !mayIn(asker, seat)) throw noAccess();
  checkEntitlement(tenant, { entitlement: 'MANAGED_DETECTION' });
  checkMay(asker, seat, ...permissions);
  return seat;
}

export function covers(targets: Seat[], seat: Seat): boolean {
  return targets.some(({ org, desk }) => desk === seat.desk && (org === seat.org || org === EVERY_TENANT));
}

/** The tenants that a request names. With `all_orgs`, those in which the caller may. */
export function chosenSeats(asker: Asker, { all_orgs, orgs }: Coverage, permissions: Permission[]): Seat[] {
  if (all_orgs) return seatsOf(asker, ...permissions);
  if (orgs.length === 0) throw invalid('Choose a customer, or all of them.', 'orgs');
  return [...new Set(orgs)].map((org) => seatIn(asker, org, ...permissions));
}

export function notOnTeam(): ApiError {
  return new ApiError(403, 'NOT_ON_THE_TEAM', 'You may do this for no tenant’s managed-detection team.');
}

export function reachesFurther(what: string): ApiError {
  return new ApiError(403, 'REACHES_FURTHER', `${what} also covers a tenant in which you may not change it.`);
}

/** The team that a request is made for: that of its tenant, or else the first that the caller is on. */
export function ownDesk(exchange: Exchange): string | undefined {
  const own = seatsOf(exchange);
  return (own.find(({ org }) => org === exchange.tenant.key) ?? own[0])?.desk;
}

/** The team's doings go into the team's own trail, whichever customer's page they were done from. */
export function auditAtDesk(exchange: Exchange, words?: string, seat?: Pick<Seat, 'desk'>): void {
  const desk = seat?.desk ?? ownDesk(exchange) ?? OPERATORS_DESK;
  exchange.noteForAudit({ org: desk === OPERATORS_DESK ? null : desk, ...(words && { words }) });
}
