import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { searchDevices, type DeviceFilter } from '../../api/devices';
import { useMessages } from '../catalogue';
import { Muted } from '../layout';
import { scrollCue } from '../scroll-cue';
import { Loaded } from '../States';
import { useCall, useTenant } from '../tenant';
import { visible } from '../text';
import { assignmentMessages } from './messages';

const NAMED = 100;

interface Props {
  /** Without it, they are only counted. */
  filter: DeviceFilter | undefined;
  total: number;
  /** The line that opens to show them. */
  children: ReactNode;
}

/** A count of devices that opens to their names, which are read only then. */
export function DeviceNames({ filter, total, children }: Props): ReactNode {
  const t = useMessages(assignmentMessages);
  const [isOpen, setOpen] = useState(false);
  const body = { ...filter, rows: NAMED, sort: [{ field: 'name', order: 'ASC' as const }] };
  const request = useCall(searchDevices, isOpen ? { body } : undefined);
  if (!useTenant().can(searchDevices) || !filter) return <div>{children}</div>;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <Summary>{children}</Summary>
      <Loaded request={request} failureTitle={t.namesFailed}>
        {({ rows }) => (
          <Names tabIndex={0}>
            {rows.map(({ id, name }) => (
              <li key={id}>{visible(name)}</li>
            ))}
            {total > rows.length && <Muted as="li">{t.more({ count: total - rows.length })}</Muted>}
          </Names>
        )}
      </Loaded>
    </details>
  );
}

const Summary = styled.summary`
  padding: 2px 0;
  overflow-wrap: anywhere;
  cursor: pointer;
`;

const Names = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  gap: 0 12px;
  max-height: 140px;
  margin: 4px 0 4px 14px;
  overflow: hidden auto;
  ${scrollCue}
  overflow-wrap: anywhere;
`;
