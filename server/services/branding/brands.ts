import { createHash } from 'node:crypto';
import { BRAND_IMAGES, type Brand, type BrandSettings } from '../../../shared/api/branding';
import { pictureOf, type Picture } from '../../../shared/brand/images';
import { overridden, tokensOf } from '../../../shared/brand/look';
import type { Records } from '../../store/records';
import type { Tenant, Tenants } from '../tenants';

export interface StoredBrand {
  settings: BrandSettings;
  hosts: string[];
  version: number;
  /** The digests of its pictures, which are their addresses. */
  logoId?: string;
  faviconId?: string;
}

const NONE: StoredBrand = { settings: {}, hosts: [], version: 0 };

/** Overrides belong to the MSSP that made them, so they end with its management. */
function keyOf({ key, parentKey }: Tenant): string {
  return JSON.stringify([parentKey ?? null, key]);
}

function idOf(picture: string | undefined): string | undefined {
  return picture && createHash('sha256').update(picture).digest('hex');
}

export class Brands {
  constructor(
    private readonly records: Records<StoredBrand>,
    private readonly tenants: Tenants,
  ) {}

  ownOf(tenant: Tenant): StoredBrand {
    return this.records.get(keyOf(tenant)) ?? NONE;
  }

  inheritedBy({ parentKey }: Tenant): StoredBrand | undefined {
    const parent = this.tenants.get(parentKey ?? '');
    return parent && this.ownOf(parent);
  }

  settingsOf(tenant: Tenant): BrandSettings {
    return overridden(this.inheritedBy(tenant)?.settings, this.ownOf(tenant).settings);
  }

  /** Nothing, for the standard look. */
  wornBy(tenant: Tenant): Brand | undefined {
    const settings = this.settingsOf(tenant);
    if (Object.keys(settings).length === 0) return undefined;
    const pathOf = (picture: 'logoId' | 'faviconId'): string | undefined => {
      const id = this.ownOf(tenant)[picture] ?? this.inheritedBy(tenant)?.[picture];
      return id && `${BRAND_IMAGES}/${id}`;
    };
    const { name, support_url, sign_in_title, sign_in_message } = settings;
    return {
      ...{ name, support_url, sign_in_title, sign_in_message },
      logo_path: pathOf('logoId'),
      favicon_path: pathOf('faviconId'),
      tokens: tokensOf(settings),
    };
  }

  tenantAt(host: string): Tenant | undefined {
    const name = host.toLowerCase().replace(/\.$/, '');
    return this.tenants.all().find((tenant) => this.ownOf(tenant).hosts.includes(name));
  }

  /** Where a tenant's people sign in. */
  hostOf(tenant: Tenant): string | undefined {
    return this.ownOf(tenant).hosts[0] ?? this.inheritedBy(tenant)?.hosts[0];
  }

  picture(id: string): Picture | undefined {
    for (const { logoId, faviconId, settings } of this.records.all()) {
      if (id === logoId) return pictureOf(settings.logo ?? '');
      if (id === faviconId) return pictureOf(settings.favicon ?? '');
    }
    return undefined;
  }

  async save(tenant: Tenant, settings: BrandSettings, hosts: string[]): Promise<void> {
    const version = this.ownOf(tenant).version + 1;
    const ids = { logoId: idOf(settings.logo), faviconId: idOf(settings.favicon) };
    await this.records.put(keyOf(tenant), { settings, hosts, version, ...ids });
  }
}
