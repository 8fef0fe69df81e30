import { atom } from 'nanostores';
import type { TokenSource } from '../client/client';
import { createTokenSource, tokenFromUrl, type GetToken } from '../client/tokens';
import { adoptRules } from '../ui/adopt-rules';
import { kebab } from '../ui/text';
import { adoptEarlyProperties } from './early-properties';

const SETTINGS = ['baseUrl', 'tokenUrl', 'org', 'theme', 'locale', 'timeZone'] as const;

export interface ProviderSettings extends Partial<Record<(typeof SETTINGS)[number], string>> {
  hasGetToken?: boolean;
  /** A zone that the person picked in a widget, which then outranks the attribute. */
  pickedZone?: string;
}

type GetOrgToken = (request: { org: string }) => ReturnType<GetToken>;

/** Holds what its widgets share: the server, the tokens, the tenant and the look. */
export class MerlonProvider extends HTMLElement {
  static observedAttributes = SETTINGS.map(kebab);

  readonly $settings = atom<ProviderSettings>({});
  #getToken: GetOrgToken | undefined;
  readonly #tokens = new Map<string, TokenSource>();

  static {
    for (const name of SETTINGS) {
      Object.defineProperty(this.prototype, name, {
        get(this: HTMLElement) {
          return this.getAttribute(kebab(name)) ?? undefined;
        },
        set(this: HTMLElement, value: string | null | undefined) {
          if (value === undefined || value === null) this.removeAttribute(kebab(name));
          else this.setAttribute(kebab(name), value);
        },
      });
    }
  }

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    adoptRules(root, ':host { display: contents } :host([hidden]) { display: none }');
    root.append(document.createElement('slot'));
  }

  get getToken(): GetOrgToken | undefined {
    return this.#getToken;
  }

  /** A new function keeps the tokens already held, since frameworks assign one on every render. */
  set getToken(getToken: GetOrgToken | undefined) {
    this.#getToken = getToken;
    if (Boolean(getToken) !== Boolean(this.$settings.get().hasGetToken))
      this.change({ hasGetToken: Boolean(getToken) });
  }

  connectedCallback(): void {
    adoptEarlyProperties(this, [...SETTINGS, 'getToken']);
  }

  attributeChangedCallback(attribute: string, before: string | null, value: string | null): void {
    const name = SETTINGS.find((setting) => kebab(setting) === attribute);
    if (!name || before === value) return;
    if (name === 'baseUrl' || name === 'tokenUrl' || name === 'org') this.#tokens.clear();
    this.change({ [name]: value || undefined, ...(name === 'timeZone' && { pickedZone: undefined }) });
  }

  change(change: ProviderSettings): void {
    this.$settings.set({ ...this.$settings.get(), ...change });
  }

  /** A token covers one tenant, so a widget that overrides `org` has its own, asked for with `?org=`. */
  tokensFor(org: string): TokenSource {
    const source =
      this.#tokens.get(org) ??
      createTokenSource(() => {
        if (this.#getToken) return this.#getToken({ org });
        const settings = this.$settings.get();
        const url = new URL(settings.tokenUrl ?? '', document.baseURI);
        if (org !== settings.org) url.searchParams.set('org', org);
        return tokenFromUrl(url.href)();
      });
    this.#tokens.set(org, source);
    return source;
  }
}
