import { randomUUID } from 'node:crypto';
import * as api from '../../shared/api/favorites';
import { ApiError, invalid, notFound } from '../errors';
import { answer, type Exchange, type Handler } from '../gateway/exchange';

export interface StoredFavorite extends api.Favorite {
  org_key: string;
}

const MAX_FAVORITES_PER_PERSON = 200;

function visibleTo({ core, tenant, caller }: Exchange): StoredFavorite[] {
  return core.favorites
    .all()
    .filter(
      (favorite) => favorite.org_key === tenant.key && (favorite.is_public || favorite.user_id === caller.id),
    );
}

function changeable(exchange: Exchange, id: string): StoredFavorite {
  const favorite = visibleTo(exchange).find((candidate) => candidate.id === id);
  if (!favorite) throw notFound('The saved search');
  if (
    favorite.user_id !== exchange.caller.id &&
    !exchange.rights.permissions.includes('merlon.content:MODERATE')
  ) {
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
    const owner = { user_id: caller.id, user_name: caller.name, org_key: tenant.key };
    return save(exchange, { ...body, ...owner, id: randomUUID() });
  }),

  answer(api.updateFavorite, (exchange) => {
    return save(exchange, { ...changeable(exchange, exchange.params.favoriteId), ...exchange.body });
  }),

  answer(api.deleteFavorite, async (exchange) => {
    await exchange.core.favorites.remove(changeable(exchange, exchange.params.favoriteId).id);
  }),
];
