import { Ban, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Permission } from '../../api/permissions';
import { useMessages } from '../catalogue';
import { Checkbox } from '../controls';
import { Muted } from '../layout';
import { color, line, radius } from '../tokens';
import { ACTIONS, permissionMessages, usePermissionGroups } from './permission-words';

interface MatrixEditing {
  offered: readonly Permission[];
  /** Those that a subrole gives. */
  inherited?: readonly Permission[];
  whyNot?: (name: Permission) => string | undefined;
  onToggle: (name: Permission, isGiven: boolean) => void;
}

interface Props {
  label: string;
  given: readonly Permission[];
  denied?: readonly Permission[];
  /** Without it, only what is given or denied is drawn. */
  editing?: MatrixEditing;
}

/** Things down the side, and what can be done to them across the top. */
export function PermissionMatrix({ label, given, denied = [], editing }: Props): ReactNode {
  const t = useMessages(permissionMessages);
  const groups = usePermissionGroups(editing?.offered ?? [...given, ...denied]);
  if (groups.length === 0) return <Muted>{t.none}</Muted>;

  function mark(name: Permission, words: string): ReactNode {
    const isDenied = denied.includes(name);
    if (!editing) return <Mark key={name} label={words} title={name} state={isDenied ? 'denied' : 'given'} />;
    const reason = editing.whyNot?.(name);
    const source = isDenied ? 'denied' : editing.inherited?.includes(name) ? 'inherited' : undefined;
    return (
      <Box
        key={name}
        title={[name, source && t[source], reason].filter(Boolean).join('\n')}
        data-source={source}
      >
        <Checkbox
          aria-label={words}
          aria-description={source && t[source]}
          disabled={Boolean(reason)}
          checked={given.includes(name)}
          onChange={({ currentTarget }) => editing.onToggle(name, currentTarget.checked)}
        />
      </Box>
    );
  }

  const matrix = (
    <Matrix aria-label={label}>
      {groups.map((group) => (
        <tbody key={group.label}>
          <tr>
            <th scope="col">{group.label}</th>
            {ACTIONS.map((action) => (
              <th key={action} scope="col" style={{ width: editing ? '12%' : 46, whiteSpace: 'nowrap' }}>
                {t[action]}
              </th>
            ))}
          </tr>
          {group.resources.map(({ name, label: words, hint, permissions }) => (
            <tr key={name}>
              <th scope="row">
                {words} {editing && hint && <Hint>{hint}</Hint>}
              </th>
              {ACTIONS.map((action) => (
                <td key={action}>
                  {permissions.filter((one) => one.action === action).map((one) => mark(one.name, one.label))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </Matrix>
  );
  // In a form it scrolls by itself, which keeps the form's buttons in view.
  return editing ? <div style={{ maxHeight: '46vh', overflow: 'auto' }}>{matrix}</div> : matrix;
}

export function Mark({
  label,
  title,
  state,
}: {
  label: string;
  title?: string;
  state: 'given' | 'denied';
}): ReactNode {
  const t = useMessages(permissionMessages);
  return (
    <span
      role="img"
      aria-label={`${label}: ${t[state]}`}
      title={[t[state], title].filter(Boolean).join(': ')}
      style={{ display: 'grid', placeItems: 'center' }}
    >
      {state === 'given' ? (
        <Check style={{ color: color.good }} />
      ) : (
        <Ban style={{ color: color.critical }} />
      )}
    </span>
  );
}

export const Matrix = styled.table`
  width: 100%;
  border-collapse: collapse;

  th {
    text-align: center;
    font-weight: 400;
  }
  th:first-child {
    padding-right: 4px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  th[scope='col'] {
    padding-block: 10px 2px;
    color: ${color.muted};
    font-size: 11px;
    vertical-align: bottom;
  }
  th[scope='col']:first-child {
    color: ${color.text};
    font-size: 12px;
    font-weight: 600;
  }
  th[scope='row'],
  td {
    height: 28px;
    padding-block: 1px;
    border-top: ${line};
  }
`;

export const Box = styled.label`
  display: grid;
  place-items: center;
  width: 26px;
  height: 24px;
  margin: auto;
  border: 1px solid transparent;
  border-radius: ${radius.control};

  &[data-source='inherited'] {
    background: ${color.accentSoft};
  }
  &[data-source='denied'] {
    border-color: ${color.critical};
    background: ${color.criticalSoft};
  }
`;

const Hint = styled(Muted)`
  display: block;
  font-size: 11px;
  line-height: 16px;
`;
