import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/roles';
import { accessMessages } from '../../shared/ui/access/messages';
import { PermissionMatrix } from '../../shared/ui/access/PermissionMatrix';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Checkbox, Choice, Pill } from '../../shared/ui/controls';
import { CheckField } from '../../shared/ui/Field';
import { Clipped, Muted, Row, Spacer, Stack } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { callsFor } from './catalogue';
import { useInclusions, type Inclusion, type Inclusions } from './inclusions';
import { roleMessages } from './messages';

export function Subroles({ role, whyNot }: { role: api.WireRole; whyNot: string | false }): ReactNode {
  const t = useMessages(roleMessages);
  const words = useMessages(accessMessages);
  const request = useInclusions(role);
  // These calls are the same for every role, but only those who may change this one are let through.
  const link = { call: callsFor(role).update, look: 'link', whyNot } as const;
  return (
    <Section
      title={t.includes}
      aside={
        request.data && (
          <Opener {...link} label={t.editSubroles} dialog={<SubrolesDialog role={role} {...request.data} />}>
            {words.edit}
          </Opener>
        )
      }
    >
      <Loaded request={request}>
        {({ included }) => (
          <Stack as="ul" $gap={0}>
            {included.length === 0 && <Muted as="li">{t.includesNone}</Muted>}
            {included.map((inclusion) => {
              const { part, isPaused, override } = inclusion;
              return (
                <Row as="li" key={part.urn}>
                  <Clipped>{visible(part.name)}</Clipped>
                  {(isPaused || part.disabled) && <Pill $tone="warning">{isPaused ? t.paused : t.off}</Pill>}
                  {override.withheld.length > 0 && <Pill>{t.withheld(override.withheld.length)}</Pill>}
                  <Spacer />
                  <Opener
                    {...link}
                    label={t.overrideOne(part)}
                    dialog={<OverrideDialog role={role} {...inclusion} />}
                  >
                    {t.override}
                  </Opener>
                </Row>
              );
            })}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}

function SubrolesDialog({ role, parts, included, version }: Inclusions & { role: api.WireRole }): ReactNode {
  const t = useMessages(roleMessages);
  const words = useMessages(accessMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [edited, setEdited] = useState<api.SubroleLink[]>();
  const subroles =
    edited ?? included.map(({ part, isPaused }) => ({ child_urn: part.urn, disabled: isPaused }));

  async function save(): Promise<void> {
    await client.call(api.setSubroleLinks, { params: { roleUrn: role.urn }, body: { subroles, version } });
    changed('change-role', t.saved(role), { urn: role.urn });
  }

  return (
    <ChangeDialog
      title={t.subrolesTitle(role)}
      submitLabel={words.save}
      hasEdits={Boolean(edited)}
      onSubmit={save}
    >
      <Muted>{t.reach}</Muted>
      {parts.map((part) => {
        const link = subroles.find(({ child_urn }) => child_urn === part.urn);
        const others = subroles.filter((other) => other !== link);
        const set = (disabled: boolean): void => setEdited([...others, { child_urn: part.urn, disabled }]);
        return (
          <div key={part.urn}>
            <Row>
              <CheckField
                label={visible(part.name)}
                value={Boolean(link)}
                onChange={(isIn) => (isIn ? set(false) : setEdited(others))}
              />
              <Spacer />
              {link && (
                <Choice>
                  <Checkbox
                    aria-label={t.pause(part)}
                    checked={link.disabled}
                    onChange={({ currentTarget }) => set(currentTarget.checked)}
                  />
                  <Muted>{t.paused}</Muted>
                </Choice>
              )}
            </Row>
            <Muted as="p" style={{ paddingLeft: 22 }}>
              {visible(part.desc)}
            </Muted>
          </div>
        );
      })}
    </ChangeDialog>
  );
}

function OverrideDialog({ role, part, override }: Inclusion & { role: api.WireRole }): ReactNode {
  const t = useMessages(roleMessages);
  const words = useMessages(accessMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [withheld, setWithheld] = useState(override.withheld);

  async function save(): Promise<void> {
    const { version } = override;
    const params = { roleUrn: role.urn, childUrn: part.urn };
    const call = version > 0 ? api.updateRoleOverride : api.addRoleOverride;
    await client.call(call, { params, body: { withheld, version } });
    changed('change-role', t.saved(role), { urn: role.urn });
  }

  return (
    <ChangeDialog
      title={t.overrideTitle({ child: part.name, name: role.name })}
      width={640}
      submitLabel={words.save}
      hasEdits={withheld !== override.withheld}
      onSubmit={save}
    >
      <Muted>{t.overrideAbout}</Muted>
      <PermissionMatrix
        label={t.permissions}
        given={part.permissions.filter((name) => !withheld.includes(name))}
        editing={{
          offered: part.permissions,
          onToggle: (name, isGiven) =>
            setWithheld(isGiven ? withheld.filter((other) => other !== name) : [...withheld, name]),
        }}
      />
    </ChangeDialog>
  );
}
