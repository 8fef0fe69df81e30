import { useStore } from '@nanostores/react';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RemoteProcess } from '../../../shared/api/live-response';
import { clause } from '../../../shared/query/escape';
import { toSearch } from '../../../shared/search/destinations';
import { useMessages } from '../../../shared/ui/catalogue';
import { useCopy } from '../../../shared/ui/clipboard';
import { IconButton } from '../../../shared/ui/controls';
import { Menu, MenuItem } from '../../../shared/ui/Menu';
import { agoCell, twoLines } from '../../../shared/ui/table/contents';
import { useTenant } from '../../../shared/ui/tenant';
import { fileName } from '../../../shared/ui/text';
import { liveMessages } from '../messages';
import { useOrders } from '../use-orders';
import { Listing, type ListColumn } from './Listing';
import { OrderItem } from './OrderItem';

function nameOf({ path, commandLine }: RemoteProcess): string {
  return fileName(path) || commandLine;
}

export function Processes({ isNarrow }: { isNarrow: boolean }): ReactNode {
  const t = useMessages(liveMessages);
  const { navigate } = useTenant();
  const { desk, device } = useOrders();
  const copy = useCopy();
  const columns: (ListColumn<RemoteProcess> | false)[] = [
    {
      label: t.process,
      sortKey: nameOf,
      cell: (process) =>
        twoLines(nameOf(process), [process.user, process.commandLine].filter(Boolean).join(' · ')),
    },
    { label: t.pid, width: 60, isNumeric: true, sortKey: ({ pid }) => pid, cell: ({ pid }) => pid },
    !isNarrow && {
      label: t.started,
      width: 100,
      sortKey: ({ started = '' }) => started,
      cell: ({ started }) => agoCell(started),
    },
    {
      label: t.actions,
      width: 32,
      cell(process) {
        const { pid, path, commandLine } = process;
        const query = `${clause('device_id', String(device.id))} AND ${clause('process_pid', String(pid))}`;
        return (
          <Menu
            as={IconButton}
            trigger={<Ellipsis />}
            label={t.actionsFor({ name: `${nameOf(process)} (${pid})` })}
            isIconOnly
            placement="bottom-end"
          >
            <MenuItem onSelect={() => navigate(toSearch(query))}>{t.history}</MenuItem>
            {path && <OrderItem order={{ verb: 'get', path }}>{t.fetchProgram}</OrderItem>}
            {commandLine && <MenuItem onSelect={() => copy(commandLine)}>{t.copyCommandLine}</MenuItem>}
            <OrderItem order={{ verb: 'kill', pid }}>{t.killItem}</OrderItem>
          </Menu>
        );
      },
    },
  ];
  return (
    <Listing
      label={t.processes}
      order={{ verb: 'ps' }}
      line="ps"
      seen={useStore(desk.$known).processes}
      columns={columns.filter((column) => column !== false)}
      keyOf={({ pid }) => String(pid)}
      textOf={({ pid, path, commandLine, user }) => [pid, path, commandLine, user].join(' ')}
    />
  );
}
