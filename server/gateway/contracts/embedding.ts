import * as v from 'valibot';
import { EMBED_ACTIONS, mintEmbedToken } from '../../../shared/api/embed';
import { issueFrameToken, MAX_FRAME_ORIGINS, setFrameOrigins } from '../../../shared/api/frames';
import { WIDGET_CALLS } from '../../../shared/api/widget-calls.generated';
import { MAX_TTL_SECONDS } from '../embed-tokens';
import { contract, type Contract } from './contract';
import { text, wholeNumber } from './schemas';

const MAX_TOKEN_DEVICES = 200;
const WIDGET_NAMES = Object.keys(WIDGET_CALLS);

const origin = v.pipe(
  v.string(),
  v.check(
    (value) => /^https?:/.test(value) && URL.canParse(value) && new URL(value).origin === value,
    'It must be a scheme and host with no path, such as https://portal.example.',
  ),
);

/** These go into a content security policy, where a star or a semicolon would mean something else. */
const framingOrigin = v.pipe(
  origin,
  v.maxLength(300),
  v.regex(/^https?:\/\/[a-z\d.-]+(:\d+)?$/, 'It must name one host, with no wildcard.'),
);

const scope = {
  widgets: v.pipe(
    v.array(v.picklist(WIDGET_NAMES, `It must be one of ${WIDGET_NAMES.join(', ')}.`)),
    v.minLength(1, 'Name a widget.'),
  ),
  access: v.picklist(['read', 'write']),
  actions: v.optional(v.array(v.picklist(EMBED_ACTIONS))),
  device_ids: v.optional(
    v.pipe(v.array(wholeNumber(0, Number.MAX_SAFE_INTEGER)), v.minLength(1), v.maxLength(MAX_TOKEN_DEVICES)),
  ),
};

// The tokens' bodies are strict, because a misspelt limit would otherwise mint a wider token than was meant.
export const embeddingContracts: Contract[] = [
  contract(mintEmbedToken, {
    body: v.strictObject({
      org: text(64),
      ...scope,
      user: text(200),
      origin: v.optional(origin),
      ttl_seconds: v.optional(wholeNumber(1, MAX_TTL_SECONDS)),
    }),
  }),
  contract(issueFrameToken, {
    body: v.strictObject({ ...scope, framed_by: v.optional(origin) }),
    audit: ({ body }) => `Signed in to ${body.widgets.join(', ')}, embedded in ${body.framed_by ?? 'Merlon'}`,
    isVerbose: true,
  }),
  contract(setFrameOrigins, {
    body: v.object({ origins: v.pipe(v.array(framingOrigin), v.maxLength(MAX_FRAME_ORIGINS)) }),
    audit: ({ body }) => `Set the pages that may frame widgets: ${body.origins.join(', ') || 'none'}`,
  }),
];
