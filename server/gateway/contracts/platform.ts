/** Calls that every area leans on. */
import * as v from 'valibot';
import * as favorites from '../../../shared/api/favorites';
import { QUEUE_VIEW } from '../../../shared/api/mdr-queue';
import { downloadJob, getJob } from '../../../shared/api/jobs';
import { addPersonalKey, revokePersonalKey } from '../../../shared/api/personal-keys';
import { getContext, getFeatureFlags } from '../../../shared/api/tenants';
import { contract, needsNoConfining, type Contract } from './contract';
import { queryText, text, timeZone } from './schemas';

const MAX_SAVED_SEARCH_LENGTH = 50_000;

/** A request that is refused early is filed under its tenant, which must not learn what the team searches for. */
function nameInTrail({ type, name }: favorites.FavoriteBody): string {
  return type === QUEUE_VIEW ? 'for the managed-detection queue' : `"${name}"`;
}

const favoriteBody = v.object({
  name: text(favorites.MAX_FAVORITE_NAME_LENGTH),
  type: text(50),
  is_public: v.optional(v.boolean(), false),
  search_params: v.pipe(
    v.looseObject({ query: queryText }),
    v.check(
      (search) => JSON.stringify(search).length <= MAX_SAVED_SEARCH_LENGTH,
      'The search is too large to save.',
    ),
  ),
});

export const platformContracts: Contract[] = [
  contract(getContext, { confine: needsNoConfining }),
  contract(getFeatureFlags, { confine: needsNoConfining }),
  contract(getJob, { confine: needsNoConfining }),
  contract(downloadJob, { query: v.object({ time_zone: v.optional(timeZone) }), confine: needsNoConfining }),
  contract(addPersonalKey, {
    body: v.object({ name: text(100), access: v.picklist(['read', 'write']) }),
    audit: ({ body }) => `Made the extension key "${body.name}", which may ${body.access}`,
  }),
  contract(revokePersonalKey, {
    audit: ({ params }) => `Revoked the extension key ${params.keyId}`,
    worksInReadOnlyMode: true,
  }),
  contract(favorites.listFavorites, { query: v.object({ type: v.optional(v.string()) }) }),
  contract(favorites.addFavorite, {
    body: favoriteBody,
    audit: ({ body }) => `Saved the search ${nameInTrail(body)}`,
  }),
  contract(favorites.updateFavorite, {
    body: favoriteBody,
    audit: ({ body }) => `Changed the saved search ${nameInTrail(body)}`,
  }),
  contract(favorites.deleteFavorite, {
    audit: ({ params }) => `Deleted the saved search ${params.favoriteId}`,
  }),
];
