import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/support-orgs';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { useReadable } from '../../shared/ui/language';
import { Facts, Section } from '../../shared/ui/Panel';
import { readAgain, useRequest, type Request } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { orgMessages, sensorMessages } from './messages';
import { nullWhen, type OfOrg } from './parts';

const NAMES = Object.keys(api.INTERNAL_SETTINGS) as api.SettingName[];
const WHOLE_ORG = -1;

interface Scope extends api.Segment {
  /** A policy's, or `WHOLE_ORG`. */
  id: number;
  label: string;
}

/** The organisation comes first, and then each policy. */
function useScopes({ org_key }: api.Organisation): Request<Scope[]> {
  const t = useMessages(sensorMessages);
  const { client } = useTenant();
  return useRequest([org_key], async (signal) => {
    const [wide, { results }] = await Promise.all([
      client
        .call(api.getOrgSettings, { params: { orgUrn: api.orgUrn(org_key) } }, signal)
        .catch(nullWhen('SEGMENT_NOT_FOUND_FOR_SCOPE')),
      client.call(api.listPolicySettings, { params: { org: org_key } }, signal),
    ]);
    return [
      { version: 0, settings: {}, ...wide, id: WHOLE_ORG, label: t.wholeOrg },
      ...results.map((one) => ({ ...one, id: one.policy_id, label: t.policy({ policy: one.policy_name }) })),
    ];
  });
}

export function InternalSettings({ org }: OfOrg): ReactNode {
  const readable = useReadable();
  const t = useMessages(sensorMessages);
  const describe = ({ settings }: Scope): string =>
    NAMES.flatMap((name) => (settings[name] ? `${t[name]}: ${readable(settings[name])}` : [])).join(', ');
  const edit = (
    <Opener call={api.saveOrgSettings} look="link" dialog={<SettingsDialog org={org} />}>
      {t.editSettings}
    </Opener>
  );
  return (
    <Section title={t.settings} aside={edit}>
      <Loaded request={useScopes(org)}>
        {(scopes) => (
          <Facts
            facts={scopes.map((one) => [
              one.label,
              describe(one) || (one.id === WHOLE_ORG ? t.defaults : undefined),
            ])}
          />
        )}
      </Loaded>
    </Section>
  );
}

function SettingsDialog({ org }: OfOrg): ReactNode {
  const readable = useReadable();
  const t = useMessages(sensorMessages);
  const [{ client }, announce, request] = [useTenant(), useChanged(), useScopes(org)];
  const [id, setId] = useState(WHOLE_ORG);
  // Only what was changed is held, so that after a conflict it lies over the other person's changes.
  const [edits, setEdits] = useState<api.Segment['settings']>({});
  const scope = request.data?.find((one) => one.id === id);
  const settings = { ...scope?.settings, ...edits };
  const hasEdits = Object.keys(edits).length > 0;

  async function submit(): Promise<void> {
    const body = { version: scope?.version ?? 0, settings };
    try {
      await (id === WHOLE_ORG
        ? client.call(api.saveOrgSettings, { params: { orgUrn: api.orgUrn(org.org_key) }, body })
        : client.call(api.savePolicySettings, {
            params: { org: org.org_key },
            body: { ...body, policy_id: id },
          }));
    } catch (error) {
      if (asMerlonError(error).code !== 'CONCURRENT_EDIT') throw error;
      readAgain();
      throw new MerlonError('invalid', t.conflict);
    }
    announce('set-internal-settings', t.settingsSaved, { id: org.org_key });
  }

  return (
    <ChangeDialog
      title={t.settingsTitle({ name: org.name })}
      submitLabel={useMessages(orgMessages).save}
      hasEdits={hasEdits}
      isDisabled={!hasEdits || request.isLoading}
      onSubmit={submit}
    >
      <Loaded request={request}>
        {(scopes) => (
          <>
            <SelectField
              label={t.appliesTo}
              options={scopes.map((one) => one.id)}
              labelOf={(option) => scopes.find((one) => one.id === option)?.label ?? ''}
              value={id}
              onChange={setId}
            />
            {NAMES.map((name) => (
              <SelectField<string>
                key={name}
                label={t[name]}
                options={['', ...api.INTERNAL_SETTINGS[name]]}
                labelOf={(value) => (value ? readable(value) : id === WHOLE_ORG ? t.unset : t.inherited)}
                value={settings[name] ?? ''}
                onChange={(value) => setEdits({ ...edits, [name]: value || undefined })}
              />
            ))}
          </>
        )}
      </Loaded>
    </ChangeDialog>
  );
}
