import type { ReactNode } from 'react';
import { startEmulation, type WireRole } from '../../shared/api/roles';
import { accessMessages } from '../../shared/ui/access/messages';
import { PermissionMatrix } from '../../shared/ui/access/PermissionMatrix';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Button } from '../../shared/ui/controls';
import { Prose, Row } from '../../shared/ui/layout';
import { Facts, Section } from '../../shared/ui/Panel';
import { useAction } from '../../shared/ui/request';
import { Failure, Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { callsFor, kindOf } from './catalogue';
import { roleMessages } from './messages';
import { PermissionsDialog } from './PermissionEditor';
import { DeleteRoleDialog, DetailsDialog } from './RoleDialogs';
import { Subroles } from './Subroles';

export function RolePanel({ role, onDeleted }: { role: WireRole; onDeleted: () => void }): ReactNode {
  const t = useMessages(roleMessages);
  const words = useMessages(accessMessages);
  const { client, can, emit, rights } = useTenant();
  const previewing = useAction();
  const [kind, calls] = [kindOf(role), callsFor(role)];
  const ofRole = { params: { roleUrn: role.urn } };
  const effective = useCall(calls.getEffective, ofRole);
  const own = useCall(calls.getOwn, ofRole);
  const whyNot = !role.can_manage && words.holdsMore;
  const isBeyond = role.permissions.some((name) => !rights.permissions.includes(name));

  async function preview(): Promise<void> {
    await client.call(startEmulation, { body: { role_urn: role.urn } });
    emit('action', { action: 'preview-role', urn: role.urn });
  }

  return (
    <>
      {role.desc && <Prose>{visible(role.desc)}</Prose>}
      <Row $wrap $gap={6}>
        {kind !== 'subrole' && can(startEmulation) && (
          <Button
            disabled={isBeyond}
            title={isBeyond ? t.previewBeyond : undefined}
            onClick={() => previewing.run(preview)}
          >
            {t.preview}
          </Button>
        )}
        {kind !== 'builtIn' && (
          <>
            <Opener call={calls.update} whyNot={whyNot} dialog={<DetailsDialog role={role} />}>
              {words.edit}
            </Opener>
            <Opener
              call={calls.remove}
              whyNot={whyNot}
              dialog={<DeleteRoleDialog {...{ role, onDeleted }} />}
            >
              {words.delete}
            </Opener>
          </>
        )}
      </Row>
      {previewing.error && <Failure error={previewing.error} />}
      <Facts
        facts={[
          [t.kind, role.disabled ? `${t[kind]} · ${t.off}` : t[kind]],
          [t.holders, kind !== 'subrole' && t.holderCount(role.holder_count ?? 0)],
          [t.changed, role.update_time && <Time value={role.update_time} />],
          [t.changedBy, visible(role.updated_by ?? '')],
        ]}
      />
      {(kind === 'own' || kind === 'global') && <Subroles {...{ role, whyNot }} />}
      <Section
        title={t.permissions}
        aside={
          kind !== 'builtIn' && (
            <Opener
              call={calls.setOwn}
              look="link"
              label={t.editPermissions}
              whyNot={whyNot}
              dialog={<PermissionsDialog role={role} />}
            >
              {words.edit}
            </Opener>
          )
        }
      >
        <Loaded request={effective}>
          {({ permissions }) => (
            <Loaded request={own}>
              {({ deny }) => <PermissionMatrix label={t.permissions} given={permissions} denied={deny} />}
            </Loaded>
          )}
        </Loaded>
      </Section>
    </>
  );
}
