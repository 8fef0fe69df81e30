import { useState, type ReactNode } from 'react';
import type { Permission } from '../../shared/api/permissions';
import { listPermissions, type OwnPermissions, type WireRole } from '../../shared/api/roles';
import { accessMessages } from '../../shared/ui/access/messages';
import { Box, PermissionMatrix } from '../../shared/ui/access/PermissionMatrix';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { Muted, Row } from '../../shared/ui/layout';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { callsFor } from './catalogue';
import { useInclusions } from './inclusions';
import { roleMessages } from './messages';

interface Props {
  own: OwnPermissions;
  inherited: Permission[];
  onChange: (own: OwnPermissions) => void;
}

/** A tick is what the role will come to. Clearing one that a subrole gives denies it. */
export function PermissionEditor({ own, inherited, onChange }: Props): ReactNode {
  const t = useMessages(roleMessages);
  const { rights } = useTenant();
  const given = [...own.allow, ...inherited].filter((name) => !own.deny.includes(name));

  function onToggle(name: Permission, isGiven: boolean): void {
    const put = (list: Permission[], isIn: boolean): Permission[] => [
      ...list.filter((other) => other !== name),
      ...(isIn ? [name] : []),
    ];
    const isInherited = inherited.includes(name);
    onChange({
      allow: put(own.allow, isGiven && !isInherited),
      deny: put(own.deny, !isGiven && isInherited),
    });
  }
  const whyNot = (name: Permission): string | undefined =>
    rights.permissions.includes(name) || given.includes(name) ? undefined : t.notYours;

  return (
    <Loaded request={useCall(listPermissions, {})}>
      {({ permissions: offered }) => (
        <div>
          {inherited.length + own.deny.length > 0 && (
            <Row $wrap $gap={16}>
              <Legend source="inherited">{t.legendInherited}</Legend>
              <Legend source="denied">{t.legendDenied}</Legend>
            </Row>
          )}
          <PermissionMatrix
            label={t.permissions}
            given={given}
            denied={own.deny}
            editing={{ offered, inherited, whyNot, onToggle }}
          />
        </div>
      )}
    </Loaded>
  );
}

function Legend({ source, children }: { source: string; children: ReactNode }): ReactNode {
  return (
    <Row $gap={6}>
      <Box as="span" data-source={source} style={{ width: 16, height: 16 }} />
      <Muted>{children}</Muted>
    </Row>
  );
}

export function PermissionsDialog({ role }: { role: WireRole }): ReactNode {
  const t = useMessages(roleMessages);
  const words = useMessages(accessMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const { getOwn, setOwn } = callsFor(role);
  const params = { roleUrn: role.urn };
  const stored = useCall(getOwn, { params });
  const inclusions = useInclusions(role);
  const [edited, setEdited] = useState<OwnPermissions & { version: number }>();

  async function save(): Promise<void> {
    if (!edited) return;
    await client.call(setOwn, { params, body: edited });
    changed('change-role', t.saved(role), { urn: role.urn });
  }

  return (
    <ChangeDialog
      title={t.permissionsTitle(role)}
      width={640}
      submitLabel={words.save}
      hasEdits={Boolean(edited)}
      onSubmit={save}
    >
      <Muted>{t.reach}</Muted>
      <Loaded request={stored}>
        {(own) => (
          <Loaded request={inclusions}>
            {({ included }) => (
              <PermissionEditor
                own={edited ?? own}
                inherited={included.flatMap(({ gives }) => gives)}
                // It keeps the version that the first edit was made on, whatever is read later.
                onChange={(next) => setEdited({ ...next, version: (edited ?? own).version })}
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </ChangeDialog>
  );
}
