/** The fields that several of the link dialogs have. */
import { useState, type ReactNode } from 'react';
import { API_KEY_FORM } from '../../../shared/api/links';
import type { Customer } from '../../../shared/api/mssp';
import { useMessages } from '../../../shared/ui/catalogue';
import { SelectField, TextField } from '../../../shared/ui/Field';
import { kitMessages } from '../../../shared/ui/messages';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { linkMessages } from '../messages';

interface Credentials {
  values: { url: string; token: string };
  isValid: boolean;
  fields: ReactNode;
}

export function useCredentials(knownUrl = ''): Credentials {
  const t = useMessages(linkMessages);
  const kit = useMessages(kitMessages);
  const [url, setUrl] = useState(knownUrl);
  const [token, setToken] = useState('');
  const values = { url: url.trim(), token: token.trim() };
  const isKey = API_KEY_FORM.test(values.token);
  const fields = (
    <>
      <TextField
        label={t.url}
        name="url"
        hint={t.urlHint}
        problem={!values.url && kit.required}
        value={url}
        onChange={setUrl}
      />
      <TextField
        label={t.token}
        name="token"
        type="password"
        autoComplete="new-password"
        hint={t.tokenHint}
        problem={!isKey && t.tokenProblem}
        value={token}
        onChange={setToken}
      />
    </>
  );
  return { values, isValid: isKey && values.url !== '', fields };
}

/** It starts as the MSSP that the person is in, or that manages the tenant they are in. */
export function useManager(tenants: Customer[]): { parent_org_key: string | undefined; field: ReactNode } {
  const t = useMessages(linkMessages);
  const { tenant } = useTenant();
  const [key, setKey] = useState(tenant.parent_org_key ?? (tenant.kind === 'linked' ? '' : tenant.org_key));
  const managers = tenants.filter(({ parent_org_key }) => !parent_org_key);
  const field = (
    <SelectField
      label={t.manager}
      name="parent_org_key"
      options={['', ...managers.map(({ org_key }) => org_key)]}
      labelOf={(org) => visible(managers.find(({ org_key }) => org_key === org)?.name ?? t.nobody)}
      value={key}
      onChange={setKey}
    />
  );
  return { parent_org_key: key || undefined, field };
}
