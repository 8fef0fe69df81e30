import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/connectors';
import { accessMessages } from '../../shared/ui/access/messages';
import {
  draftOf,
  homeDraft,
  plainRoleOf,
  termsOf,
  type ProfileDraft,
} from '../../shared/ui/access/profile-draft';
import { ProfileFields, useIsWhole } from '../../shared/ui/access/ProfileFields';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { useDisplay } from '../../shared/ui/display';
import { SelectField, TextField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { kitMessages } from '../../shared/ui/messages';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { connectorMessages } from './messages';
import { CredentialsDialog } from './SecretDialogs';

const SEVERITIES = Array.from({ length: 11 }, (_, severity) => severity);
const OPTIONAL = ['description', 'authorizedIpAddresses', 'alertSeverity'] as const;

/** The form has room for one profile. A key with more keeps them as they are. */
function firstDraft(key: api.Connector | undefined, org: string, zone: string): ProfileDraft | undefined {
  const [profile, ...others] = key?.profiles ?? [];
  if (!profile) return homeDraft(org, Object.keys(key?.roleNames ?? {}));
  return key?.connectorRole || others.length > 0 ? undefined : draftOf(profile, zone);
}

/** Makes a key or, given one, changes it. */
export function KeyDialog({
  connector,
  onMade,
}: {
  connector?: api.Connector;
  onMade?: (id: string) => void;
}): ReactNode {
  const t = useMessages(connectorMessages);
  const words = useMessages(accessMessages);
  const kit = useMessages(kitMessages);
  const { client, tenant, show } = useTenant();
  const { timeZone } = useDisplay();
  const changed = useChanged();
  const isWhole = useIsWhole();
  const [first] = useState(() => {
    const { name = '', description = '', authorizedIpAddresses = '', alertSeverity = null } = connector ?? {};
    return {
      name,
      description,
      authorizedIpAddresses,
      alertSeverity,
      draft: firstDraft(connector, tenant.org_key, timeZone),
    };
  });
  const [form, setForm] = useState(first);
  const { draft, ...terms } = form;
  const edit = (change: Partial<typeof form>): void => setForm({ ...form, ...change });

  function access(): Partial<api.ConnectorTerms> {
    if (!draft || draft === first.draft) return {};
    const connectorRole = plainRoleOf(draft, tenant.org_key);
    return connectorRole ? { connectorRole } : { profiles: [termsOf(draft, timeZone)] };
  }

  async function save(): Promise<void> {
    if (connector) {
      const { connectorId, connectorRoleVersion } = connector;
      // Only what was edited is sent, so that a limit which somebody else has set meanwhile stays.
      const edits = OPTIONAL.flatMap((name) =>
        terms[name] === first[name] ? [] : [[name, terms[name]] as const],
      );
      const body = { name: terms.name, ...Object.fromEntries(edits), ...access(), connectorRoleVersion };
      await client.call(api.updateConnector, { params: { connectorId }, body });
      return changed('change-key', t.saved(terms), { id: connectorId });
    }
    const made = await client.call(api.addConnector, { body: { ...terms, ...access() } });
    show(<CredentialsDialog name={made.name} credentials={made} />);
    changed('add-key', undefined, { id: made.connectorId });
    onMade?.(made.connectorId);
  }

  return (
    <ChangeDialog
      title={connector ? t.editTitle(connector) : t.addTitle({ tenant: tenant.name })}
      width={620}
      submitLabel={connector ? words.save : t.make}
      isValid={form.name.trim() !== '' && (!draft || isWhole(draft))}
      hasEdits={form !== first}
      fields={['name', 'authorizedIpAddresses', 'alertSeverity']}
      leadsOn={!connector}
      onSubmit={save}
    >
      <FieldPairs>
        <TextField
          label={t.name}
          name="name"
          maxLength={api.MAX_CONNECTOR_NAME_LENGTH}
          problem={!form.name.trim() && kit.required}
          value={form.name}
          onChange={(name) => edit({ name })}
        />
        <TextField
          label={t.description}
          maxLength={api.MAX_CONNECTOR_DESCRIPTION_LENGTH}
          value={form.description}
          onChange={(description) => edit({ description })}
        />
      </FieldPairs>
      {draft ? (
        <ProfileFields
          type="API_KEY"
          draft={draft}
          canSuspend={Boolean(connector)}
          onChange={(next) => edit({ draft: next })}
        />
      ) : (
        <Notice>{t.manyProfiles}</Notice>
      )}
      <FieldPairs>
        <TextField
          label={t.addresses}
          name="authorizedIpAddresses"
          hint={t.addressesHint}
          value={form.authorizedIpAddresses}
          onChange={(authorizedIpAddresses) => edit({ authorizedIpAddresses })}
        />
        <SelectField
          label={t.feed}
          name="alertSeverity"
          hint={form.alertSeverity ? t.feedHint : undefined}
          options={SEVERITIES}
          labelOf={(severity) => (severity ? t.feedFrom({ severity }) : t.noFeed)}
          value={form.alertSeverity ?? 0}
          onChange={(severity) => edit({ alertSeverity: severity || null })}
        />
      </FieldPairs>
    </ChangeDialog>
  );
}
