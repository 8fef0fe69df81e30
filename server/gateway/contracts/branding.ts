import * as v from 'valibot';
import * as api from '../../../shared/api/branding';
import { isColor } from '../../../shared/brand/colors';
import { MAX_IMAGE_BYTES, pictureOf } from '../../../shared/brand/images';
import { isSupportLink } from '../../../shared/brand/support-link';
import { contract, type Contract } from './contract';
import { text, wholeNumber } from './schemas';

const HOST_NAME = /^(?=.{1,253}$)[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*$/;

function line(maxLength: number): v.GenericSchema<unknown, string> {
  return v.pipe(
    text(maxLength),
    v.regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u, 'It must be one line of plain text.'),
  );
}

const color = v.pipe(v.string(), v.check(isColor, 'It must be a colour such as #2f54d1.'), v.toLowerCase());

const picture = v.pipe(
  v.string(),
  v.check(
    (data) => pictureOf(data) !== undefined,
    'It must be a PNG, JPEG, WebP or ICO picture. An SVG can hold script.',
  ),
  v.check(
    (data) => (pictureOf(data)?.bytes.length ?? 0) <= MAX_IMAGE_BYTES,
    `It can be at most ${MAX_IMAGE_BYTES / 1024} kB.`,
  ),
);

const settings = v.strictObject({
  // It goes into messages, where braces mark the places of values.
  name: v.optional(v.pipe(line(api.MAX_BRAND_NAME_LENGTH), v.regex(/^[^{}]*$/, 'It cannot hold { or }.'))),
  logo: v.optional(picture),
  favicon: v.optional(picture),
  accent: v.optional(color),
  accent_dark: v.optional(color),
  navigation: v.optional(color),
  font: v.optional(v.picklist(api.BRAND_FONTS, `It must be one of ${api.BRAND_FONTS.join(', ')}.`)),
  radius: v.optional(wholeNumber(0, api.MAX_RADIUS)),
  support_url: v.optional(
    v.pipe(line(500), v.check(isSupportLink, 'It must start with https://, http:// or mailto:.')),
  ),
  sign_in_title: v.optional(line(api.MAX_SIGN_IN_TITLE_LENGTH)),
  sign_in_message: v.optional(text(api.MAX_SIGN_IN_MESSAGE_LENGTH)),
});

const hosts = v.pipe(
  v.array(v.pipe(v.string(), v.toLowerCase())),
  v.maxLength(api.MAX_HOSTS, `A brand has at most ${api.MAX_HOSTS} host names.`),
  v.check(
    (names) => names.every((name) => HOST_NAME.test(name)),
    ({ input }) =>
      `"${input.find((name) => !HOST_NAME.test(name))?.slice(0, 80)}" is not a host name. Leave out the scheme, port and path.`,
  ),
);

export const brandingContracts: Contract[] = [
  contract(api.saveBranding, {
    body: v.object({ settings, hosts: v.optional(hosts), version: wholeNumber(0, Number.MAX_SAFE_INTEGER) }),
    audit: ({ body }) =>
      `Saved the brand, setting ${Object.keys(body.settings).join(', ') || 'nothing'}` +
      (body.hosts?.length ? `, for ${body.hosts.join(', ')}` : ''),
  }),
  contract(api.getHostBrand, { query: v.object({ host: v.optional(v.string(), '') }) }),
];
