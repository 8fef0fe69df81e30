/** A member's roles and access profiles, and the dialogs that change them. */
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/grants';
import { AccessList } from '../../shared/ui/access/AccessList';
import { accessMessages } from '../../shared/ui/access/messages';
import { useOffers } from '../../shared/ui/access/offers';
import { draftOf, homeDraft, termsOf } from '../../shared/ui/access/profile-draft';
import { ProfileFields, useIsWhole } from '../../shared/ui/access/ProfileFields';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { useDisplay } from '../../shared/ui/display';
import { CheckField } from '../../shared/ui/Field';
import { Muted, Row } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { userMessages } from './messages';
import type { Person } from './person';

interface Props {
  person: Person;
  profile?: api.WireProfile;
}

export function Access({ person }: Props): ReactNode {
  const t = useMessages(userMessages);
  const words = useMessages(accessMessages);
  const { grant, can_manage } = person;
  const link = { call: api.updateGrant, look: 'link' } as const;
  const hasAny = grant && grant.roles.length + grant.profiles.length > 0;

  function actionsFor(name: string, profile?: api.WireProfile): ReactNode {
    return (
      profile && (
        <>
          <Opener {...link} label={t.editOne({ name })} dialog={<ProfileDialog {...{ person, profile }} />}>
            {words.edit}
          </Opener>
          <Opener
            {...link}
            label={t.removeOne({ name })}
            dialog={<RemoveDialog {...{ person, profile, name }} />}
          >
            {t.remove}
          </Opener>
        </>
      )
    );
  }

  return (
    <Section title={t.access}>
      {hasAny ? (
        <AccessList
          {...grant}
          roleNames={grant.role_names}
          actionsFor={can_manage ? actionsFor : undefined}
        />
      ) : (
        <Muted>{t.noAccess}</Muted>
      )}
      {can_manage && (
        <Row $wrap $gap={16}>
          <Opener {...link} dialog={<HomeRolesDialog person={person} />}>
            {t.homeRoles}
          </Opener>
          <Opener {...link} dialog={<ProfileDialog person={person} />}>
            {t.addProfile}
          </Opener>
          {hasAny && (
            <Opener {...link} dialog={<RemoveDialog person={person} />}>
              {t.removeAll}
            </Opener>
          )}
        </Row>
      )}
    </Section>
  );
}

function useAccessChanged({ email, login_id }: Person): () => void {
  const t = useMessages(userMessages);
  const changed = useChanged();
  return () => changed('change-access', t.accessChanged({ email }), { login_id });
}

function HomeRolesDialog({ person }: Props): ReactNode {
  const t = useMessages(userMessages);
  const words = useMessages(accessMessages);
  const { client, tenant } = useTenant();
  const changed = useAccessChanged(person);
  const { principal, email } = person;
  const params = { principalUrn: principal };
  // The whole grant is sent back, so it starts from the newest.
  const stored = useCall(api.getGrant, person.grant && { params });
  const offers = useOffers('USER');
  const [edited, setEdited] = useState<{ roles: string[]; base: api.WireGrant | undefined }>();
  const { roles, base } = edited ?? { roles: stored.data?.roles ?? [], base: stored.data };

  async function save(): Promise<void> {
    const { profiles, version } = base ?? {};
    if (base) await client.call(api.updateGrant, { params, body: { roles, profiles, version } });
    else await client.call(api.addGrant, { body: { principal, roles } });
    changed();
  }

  const choices = (
    <Loaded request={offers}>
      {({ results }) =>
        results[tenant.org_key]?.map(({ urn, name, desc, disabled }) => (
          <div key={urn}>
            <CheckField
              label={disabled ? words.roleOff({ name }) : visible(name)}
              value={roles.includes(urn)}
              onChange={(isOn) =>
                setEdited({ base, roles: isOn ? [...roles, urn] : roles.filter((other) => other !== urn) })
              }
            />
            <Muted as="p" style={{ paddingLeft: 22 }}>
              {visible(desc)}
            </Muted>
          </div>
        )) ?? words.noOffers
      }
    </Loaded>
  );
  return (
    <ChangeDialog
      title={t.homeRolesTitle({ email, tenant: tenant.name })}
      submitLabel={words.save}
      isDisabled={!edited}
      hasEdits={Boolean(edited)}
      onSubmit={save}
    >
      <Muted>{t.homeRolesAbout}</Muted>
      {person.grant ? <Loaded request={stored}>{() => choices}</Loaded> : choices}
    </ChangeDialog>
  );
}

function ProfileDialog({ person, profile }: Props): ReactNode {
  const t = useMessages(userMessages);
  const words = useMessages(accessMessages);
  const { client, tenant } = useTenant();
  const { timeZone } = useDisplay();
  const changed = useAccessChanged(person);
  const [first] = useState(() => (profile ? draftOf(profile, timeZone) : homeDraft(tenant.org_key)));
  const [draft, setDraft] = useState(first);

  async function save(): Promise<void> {
    const { principal: principalUrn, grant } = person;
    const body = termsOf(draft, timeZone);
    if (profile)
      await client.call(api.updateProfile, {
        params: { principalUrn, profileUuid: profile.profile_uuid },
        body: { ...body, version: grant?.version },
      });
    else if (grant) await client.call(api.addProfile, { params: { principalUrn }, body });
    else await client.call(api.addGrant, { body: { principal: principalUrn, profiles: [body] } });
    changed();
  }

  return (
    <ChangeDialog
      title={t.profileTitle(person)}
      submitLabel={words.save}
      isValid={useIsWhole()(draft)}
      hasEdits={draft !== first}
      onSubmit={save}
    >
      <ProfileFields type="USER" draft={draft} onChange={setDraft} canSuspend />
    </ChangeDialog>
  );
}

function RemoveDialog({ person, profile, name = '' }: Props & { name?: string }): ReactNode {
  const t = useMessages(userMessages);
  const { client } = useTenant();
  const changed = useAccessChanged(person);

  async function remove(): Promise<void> {
    const params = { principalUrn: person.principal };
    if (profile)
      await client.call(api.deleteProfile, { params: { ...params, profileUuid: profile.profile_uuid } });
    else await client.call(api.deleteGrant, { params });
    changed();
  }

  return (
    <ChangeDialog
      title={t.removeTitle(person)}
      submitLabel={t.removeSubmit}
      submitLook="danger"
      onSubmit={remove}
    >
      <p>{profile ? t.removeProfileReach({ name }) : t.removeAllReach}</p>
    </ChangeDialog>
  );
}
