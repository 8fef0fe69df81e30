/** Saved searches, for every search page. `type` names the page. */
import { declareCall } from './call';

const FAVORITES = '/api/investigate/search_history/v2/orgs/{org}/favorites';
const reads = { access: 'read', scope: 'tenant', home: 'merlon', permission: 'merlon.searches:USE' } as const;
const writes = { ...reads, access: 'write' } as const;

export const MAX_FAVORITE_NAME_LENGTH = 100;

export interface FavoriteBody {
  name: string;
  type: string;
  is_public: boolean;
  /** The query, beside whatever else the page needs to restore the view. */
  search_params: { query: string };
}

export interface Favorite extends FavoriteBody {
  id: string;
  user_id: string;
  user_name: string;
}

function toShare({ is_public }: FavoriteBody): 'merlon.searches:SHARE'[] {
  return is_public ? ['merlon.searches:SHARE'] : [];
}

export const listFavorites = declareCall<{ query: { type?: string }; answer: { results: Favorite[] } }>({
  ...reads,
  method: 'GET',
  path: FAVORITES,
});

export const addFavorite = declareCall<{ body: FavoriteBody; answer: Favorite }>({
  ...writes,
  method: 'POST',
  path: FAVORITES,
  bodyPermissions: toShare,
});

export const updateFavorite = declareCall<{
  params: { favoriteId: string };
  body: FavoriteBody;
  answer: Favorite;
}>({
  ...writes,
  method: 'PUT',
  path: `${FAVORITES}/{favoriteId}`,
  bodyPermissions: toShare,
});

export const deleteFavorite = declareCall<{ params: { favoriteId: string }; answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${FAVORITES}/{favoriteId}`,
});
