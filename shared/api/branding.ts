/** An MSSP's brand, and what each of its customers has in place of it. */
import { declareCall } from './call';

export const BRAND_FONTS = ['inter', 'system', 'humanist', 'geometric', 'grotesque', 'serif'] as const;
export type BrandFont = (typeof BRAND_FONTS)[number];

export const STANDARD_NAME = 'Merlon';
export const MAX_BRAND_NAME_LENGTH = 40;
export const MAX_SIGN_IN_TITLE_LENGTH = 80;
export const MAX_SIGN_IN_MESSAGE_LENGTH = 500;
export const MAX_RADIUS = 16;
export const MAX_HOSTS = 10;
export const BRAND_IMAGES = '/merlon/v1/brand-images';

/** What is left out comes from the MSSP, and then from the standard look. */
export interface BrandSettings {
  name?: string;
  /** This and the favicon are `data:` addresses, in base 64. */
  logo?: string;
  favicon?: string;
  /** Colours are written `#rrggbb`. */
  accent?: string;
  accent_dark?: string;
  navigation?: string;
  font?: BrandFont;
  radius?: number;
  support_url?: string;
  sign_in_title?: string;
  sign_in_message?: string;
}

/** A brand as pages wear it. It names no tenant. */
export interface Brand extends Pick<
  BrandSettings,
  'name' | 'support_url' | 'sign_in_title' | 'sign_in_message'
> {
  logo_path?: string;
  favicon_path?: string;
  /** Custom properties, for the root of the console or of a widget. */
  tokens: Record<string, string>;
}

export interface BrandingChange {
  settings: BrandSettings;
  /** The names under which the sign-in page wears it. Left out, they stay as they are. */
  hosts?: string[];
  /** That of the branding which was edited, so that nobody saves over a change that they have not seen. */
  version: number;
}

export interface Branding extends Required<BrandingChange> {
  /** The MSSP's, in a tenant that has one. */
  inherited?: BrandSettings;
  /** A customer's overrides belong to its MSSP. */
  may_edit: boolean;
}

const own = { scope: 'tenant', home: 'merlon', path: '/merlon/v1/orgs/{org}/branding' } as const;

export const getBranding = declareCall<{ answer: Branding }>({
  ...own,
  method: 'GET',
  access: 'read',
  permission: 'merlon.branding:READ',
});

export const saveBranding = declareCall<{ body: BrandingChange; answer: Branding }>({
  ...own,
  method: 'PUT',
  access: 'write',
  permission: 'merlon.branding:UPDATE',
});

/** For pages that show before anyone has signed in. */
export const getHostBrand = declareCall<{ query: { host: string }; answer: { brand?: Brand } }>({
  method: 'GET',
  path: '/merlon/v1/brand',
  access: 'read',
  scope: 'anonymous',
  home: 'merlon',
});
