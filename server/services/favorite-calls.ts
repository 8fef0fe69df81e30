import { randomUUID } from 'node:crypto';
import * as api from '../../shared/api/favorites';
import { QUEUE_VIEW } from '../../shared/api/mdr-queue';
import type { Permission } from '../../shared/api/permissions';
import { ApiError, invalid, notFound } from '../errors';
import { answer, type Exchange, type Handler } from '../gateway/exchange';
import { auditAtDesk, notOnTeam, ownDesk, seatsOf } from './mdr/desk';

export interface StoredFavorite extends api.Favorite {
  /** For a search of the queue, the team's desk. */
  org_key: string;
}

const MAX_FAVORITES_PER_PERSON = 200;

/** A search of the queue is the team's, so it follows them into each customer and never shows to one. */
function isWithin(exchange: Exchange, { type, org_key }: StoredFavorite, ...needed: Permission[]): boolean {
  if (type === QUEUE_VIEW) return seatsOf(exchange, ...needed).some(({ desk }) => desk === org_key);
  return (
    org_key === exchange.tenant.key && needed.every((name) => exchange.rights.permissions.includes(name))
  );
}

function visibleTo(exchange: Exchange): StoredFavorite[] {
  return exchange.core.favorites
    .all()
    .filter((favorite) => favorite.is_public || favorite.user_id === exchange.caller.id)
    .filter((favorite) => isWithin(exchange, favorite));
}

function changeable(exchange: Exchange, id: string): StoredFavorite {
  const favorite = visibleTo(exchange).find((candidate) => candidate.id === id);
  if (!favorite) throw notFound('The saved search');
  if (favorite.type === QUEUE_VIEW) auditAtDesk(exchange, undefined, { desk: favorite.org_key });
  if (favorite.user_id !== exchange.caller.id && !isWithin(exchange, favorite, 'merlon.content:MODERATE')) {
    throw new ApiError(
      403,
      'NOT_THE_AUTHOR',
      `Only ${favorite.user_name} or an administrator can change this search.`,
    );
  }
  return favorite;
}

function save({ core }: Exchange, favorite: StoredFavorite): Promise<StoredFavorite> {
  const others = core.favorites.all().filter(({ org_key, user_id, id }) => {
    return org_key === favorite.org_key && user_id === favorite.user_id && id !== favorite.id;
  });
  if (others.length >= MAX_FAVORITES_PER_PERSON) {
    throw invalid(`You can keep ${MAX_FAVORITES_PER_PERSON} saved searches in a tenant. Delete one first.`);
  }
  if (
    others.some(
      ({ name, type }) => type === favorite.type && name.toLowerCase() === favorite.name.toLowerCase(),
    )
  ) {
    const message = `There is already a saved search called "${favorite.name}".`;
    throw new ApiError(409, 'DUPLICATE_NAME', message, { members: { field: 'name' } });
  }
  return core.favorites.put(favorite.id, favorite);
}

export const favoriteHandlers: Handler[] = [
  answer(api.listFavorites, (exchange) => {
    const { type } = exchange.query;
    const results = visibleTo(exchange).filter((favorite) => !type || favorite.type === type);
    return { results: results.sort((a, b) => a.name.localeCompare(b.name)) };
  }),

  answer(api.addFavorite, (exchange) => {
    const { body, caller, tenant } = exchange;
    const org_key = body.type === QUEUE_VIEW ? ownDesk(exchange) : tenant.key;
    if (org_key === undefined) throw notOnTeam();
    if (body.type === QUEUE_VIEW) auditAtDesk(exchange);
    const owner = { user_id: caller.id, user_name: caller.name, org_key };
    return save(exchange, { ...body, ...owner, id: randomUUID() });
  }),

  answer(api.updateFavorite, (exchange) => {
    const was = changeable(exchange, exchange.params.favoriteId);
    if ((was.type === QUEUE_VIEW) !== (exchange.body.type === QUEUE_VIEW))
      throw invalid('A saved search cannot move between the queue and a tenant.', 'type');
    return save(exchange, { ...was, ...exchange.body });
  }),

  answer(api.deleteFavorite, async (exchange) => {
    await exchange.core.favorites.remove(changeable(exchange, exchange.params.favoriteId).id);
  }),
];
