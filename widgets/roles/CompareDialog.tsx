import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { WireRole } from '../../shared/api/roles';
import { usePermissionGroups } from '../../shared/ui/access/permission-words';
import { Mark, Matrix } from '../../shared/ui/access/PermissionMatrix';
import { useMessages } from '../../shared/ui/catalogue';
import { useRequest } from '../../shared/ui/request';
import { ResultDialog } from '../../shared/ui/ResultDialog';
import { Loaded } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { color } from '../../shared/ui/tokens';
import { loadRoles } from './catalogue';
import { roleMessages } from './messages';

export function CompareDialog(): ReactNode {
  const t = useMessages(roleMessages);
  const { client } = useTenant();
  const request = useRequest([], (signal) => loadRoles(client, signal));
  return (
    <ResultDialog title={t.compareTitle} width={900}>
      <Loaded request={request}>{(roles) => <Comparison roles={roles} />}</Loaded>
    </ResultDialog>
  );
}

function Comparison({ roles }: { roles: WireRole[] }): ReactNode {
  const t = useMessages(roleMessages);
  const groups = usePermissionGroups(roles.flatMap(({ permissions }) => permissions));
  return (
    <div
      role="region"
      aria-label={t.permissions}
      tabIndex={0}
      style={{ maxHeight: '62vh', overflow: 'auto' }}
    >
      <WideMatrix>
        {groups.map((group) => (
          <tbody key={group.label}>
            <tr>
              <th scope="col">{group.label}</th>
              {roles.map(({ urn, name }) => (
                <th key={urn} scope="col">
                  {visible(name)}
                </th>
              ))}
            </tr>
            {group.resources
              .flatMap(({ permissions }) => permissions)
              .map(({ name, label }) => (
                <tr key={name}>
                  <th scope="row" title={name}>
                    {label}
                  </th>
                  {roles.map((role) => (
                    <td key={role.urn}>
                      {role.permissions.includes(name) && <Mark label={visible(role.name)} state="given" />}
                    </td>
                  ))}
                </tr>
              ))}
          </tbody>
        ))}
      </WideMatrix>
    </div>
  );
}

const WideMatrix = styled(Matrix)`
  th + th {
    width: 96px;
    min-width: 72px;
    padding-inline: 4px;
  }
  th:first-child {
    position: sticky;
    left: 0;
    min-width: 120px;
    background: ${color.surface};
  }
`;
