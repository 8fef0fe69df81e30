/** Calls that every area leans on. */
import * as v from 'valibot';
import { EMBED_ACTIONS, mintEmbedToken } from '../../../shared/api/embed';
import * as favorites from '../../../shared/api/favorites';
import { downloadJob, getJob } from '../../../shared/api/jobs';
import { addPersonalKey, revokePersonalKey } from '../../../shared/api/personal-keys';
import { getContext, getFeatureFlags } from '../../../shared/api/tenants';
import { WIDGET_CALLS } from '../../../shared/api/widget-calls.generated';
import { MAX_TTL_SECONDS } from '../embed-tokens';
import { contract, needsNoConfining, type Contract } from './contract';
import { queryText, text, timeZone, wholeNumber } from './schemas';

const MAX_TOKEN_DEVICES = 200;
const MAX_SAVED_SEARCH_LENGTH = 50_000;
const WIDGET_NAMES = Object.keys(WIDGET_CALLS);

const origin = v.pipe(
  v.string(),
  v.check(
    (value) => /^https?:/.test(value) && URL.canParse(value) && new URL(value).origin === value,
    'It must be a scheme and host with no path, such as https://portal.example.',
  ),
);

/** Strict, because a misspelt limit would otherwise mint a wider token than was meant. */
const embedTokenBody = v.strictObject({
  org: text(64),
  widgets: v.pipe(
    v.array(v.picklist(WIDGET_NAMES, `It must be one of ${WIDGET_NAMES.join(', ')}.`)),
    v.minLength(1, 'Name a widget.'),
  ),
  access: v.picklist(['read', 'write']),
  user: text(200),
  origin: v.optional(origin),
  ttl_seconds: v.optional(wholeNumber(1, MAX_TTL_SECONDS)),
  actions: v.optional(v.array(v.picklist(EMBED_ACTIONS))),
  device_ids: v.optional(
    v.pipe(v.array(wholeNumber(0, Number.MAX_SAFE_INTEGER)), v.minLength(1), v.maxLength(MAX_TOKEN_DEVICES)),
  ),
});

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
  contract(mintEmbedToken, { body: embedTokenBody }),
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
    audit: ({ body }) => `Saved the search "${body.name}"`,
  }),
  contract(favorites.updateFavorite, {
    body: favoriteBody,
    audit: ({ body }) => `Changed the saved search "${body.name}"`,
  }),
  contract(favorites.deleteFavorite, {
    audit: ({ params }) => `Deleted the saved search ${params.favoriteId}`,
  }),
];
