import { useStore } from '@nanostores/react';
import { Ellipsis, File, Folder, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { RemoteFile } from '../../../shared/api/live-response';
import { asFolder, foldedPath, lineageOf, nameIn } from '../../../shared/live/paths';
import { useMessages } from '../../../shared/ui/catalogue';
import { useCopy } from '../../../shared/ui/clipboard';
import { Button, IconButton, LinkButton, Select } from '../../../shared/ui/controls';
import { Dialog } from '../../../shared/ui/Dialog';
import { Clipped, Code, Muted, Row, Spacer } from '../../../shared/ui/layout';
import { Menu, MenuItem } from '../../../shared/ui/Menu';
import { agoCell } from '../../../shared/ui/table/contents';
import { useTenant } from '../../../shared/ui/tenant';
import { useFormats } from '../../../shared/ui/Time';
import { color } from '../../../shared/ui/tokens';
import { NewFolderDialog } from '../dialogs';
import { liveMessages } from '../messages';
import type { Entry } from '../session/desk';
import { isPattern } from '../session/orders';
import { oneLine, useEntryWords } from '../terminal/text';
import { useOrders } from '../use-orders';
import { Listing, type ListColumn } from './Listing';
import { OrderItem } from './OrderItem';

const PREVIEW_WIDTH = 760;

/** It shows the terminal's current folder, and moving in either moves both. */
export function Files({ isNarrow }: { isNarrow: boolean }): ReactNode {
  const t = useMessages(liveMessages);
  const { show } = useTenant();
  const { desk, device, give, obstacleTo } = useOrders();
  const { textOf } = useEntryWords();
  const formats = useFormats();
  const copy = useCopy();
  const { separator } = desk;
  const folder = useStore(desk.$folder);
  const { folders } = useStore(desk.$known);
  const drives = useStore(desk.connection.$link).session?.drives ?? [];
  const lineage = folder ? lineageOf(folder, separator) : [];
  // On Unix a folder's name may hold a star, which `dir` would take for a pattern.
  const listing = isPattern(folder) ? 'cd' : 'dir';
  const pathOf = ({ name }: RemoteFile): string => asFolder(folder, separator) + name;
  const ask = (verb: 'cd' | 'cat' | 'get' | 'mkdir', path: string): Promise<Entry | undefined> =>
    give({ verb, path }, { line: `${verb} ${path}`, isAside: true });

  async function preview(path: string): Promise<void> {
    const entry = await ask('cat', path);
    if (!entry?.output) return;
    show(
      <Dialog title={oneLine(path)} width={PREVIEW_WIDTH} onClose={() => show(null)}>
        <Code $isTall>{textOf(entry)}</Code>
        <Row>
          <Spacer />
          <Button onClick={() => void ask('get', path).then(() => show(null))}>{t.download}</Button>
        </Row>
      </Dialog>,
    );
  }

  const columns: (ListColumn<RemoteFile> | false)[] = [
    {
      label: t.name,
      sortKey: ({ isFolder, name }) => `${isFolder ? 0 : 1}${name}`,
      cell: (file) => (
        <Name
          title={oneLine(file.name)}
          onClick={() => void (file.isFolder ? ask('cd', pathOf(file)) : preview(pathOf(file)))}
        >
          {file.isFolder ? <Folder /> : <File />}
          <Clipped>{oneLine(file.name)}</Clipped>
        </Name>
      ),
    },
    {
      label: t.size,
      width: 92,
      isNumeric: true,
      sortKey: ({ size }) => size,
      cell: ({ isFolder, size }) => !isFolder && formats.number(size),
    },
    !isNarrow && {
      label: t.changed,
      width: 100,
      sortKey: ({ changed = '' }) => changed,
      cell: ({ changed }) => agoCell(changed),
    },
    {
      label: t.actions,
      width: 32,
      cell(file) {
        const path = pathOf(file);
        return (
          <Menu
            as={IconButton}
            trigger={<Ellipsis />}
            label={t.actionsFor({ name: file.name })}
            isIconOnly
            placement="bottom-end"
          >
            {!file.isFolder && (
              <>
                <OrderItem order={{ verb: 'cat', path }} onSelect={() => void preview(path)}>
                  {t.preview}
                </OrderItem>
                <OrderItem order={{ verb: 'get', path }}>{t.download}</OrderItem>
              </>
            )}
            <MenuItem onSelect={() => copy(path)}>{t.copyPath}</MenuItem>
            <OrderItem order={{ verb: 'delete', path }}>{t.deleteItem}</OrderItem>
          </Menu>
        );
      },
    },
  ];

  const newFolder = (
    <NewFolderDialog
      {...{ device, desk }}
      onConfirm={(path) => void ask('mkdir', path)}
      onClose={() => show(null)}
    />
  );
  const tools = obstacleTo({ verb: 'mkdir', path: folder })?.kind !== 'forbidden' && (
    <Menu as={IconButton} trigger={<Plus />} label={t.add} title={t.add} isIconOnly placement="bottom-end">
      <OrderItem order={{ verb: 'put', path: asFolder(folder, separator) }}>{t.uploadItem}</OrderItem>
      <OrderItem order={{ verb: 'mkdir', path: folder }} onSelect={() => show(newFolder)}>
        {t.newFolderItem}
      </OrderItem>
    </Menu>
  );
  const drive = drives.find(
    (name) => foldedPath(name, separator) === foldedPath(lineage[0] ?? '', separator),
  );

  return (
    <>
      <Row as="nav" aria-label={t.path} $wrap $gap={2}>
        {lineage.map((path, depth) => (
          <Row key={path} $gap={2}>
            {depth > 1 && <Muted>{separator}</Muted>}
            <Step
              aria-current={path === folder ? 'location' : undefined}
              onClick={() => void ask('cd', path)}
            >
              {oneLine(depth === 0 ? path : nameIn(path, separator))}
            </Step>
          </Row>
        ))}
        <Spacer />
        {drives.length > 1 && (
          <Drives
            aria-label={t.drive}
            value={drive ?? ''}
            onChange={({ currentTarget }) => void ask('cd', currentTarget.value)}
          >
            {!drive && <option />}
            {drives.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Drives>
        )}
      </Row>
      <Listing
        key={folder}
        label={t.files}
        order={{ verb: listing, path: folder }}
        line={`${listing} ${folder}`}
        seen={folders.get(foldedPath(folder, separator))}
        columns={columns.filter((column) => column !== false)}
        keyOf={({ name }) => name}
        textOf={({ name }) => name}
        whenEmpty={t.emptyFolder}
        tools={tools}
      />
    </>
  );
}

const Name = styled(LinkButton)`
  display: flex;
  align-items: center;
  gap: 6px;
  max-width: 100%;
  color: inherit;

  > svg {
    flex: none;
    color: ${color.muted};
  }
`;

const Step = styled(LinkButton)`
  min-width: 24px;
  overflow-wrap: anywhere;

  &[aria-current] {
    color: inherit;
    font-weight: 600;
  }
`;

const Drives = styled(Select)`
  width: auto;
  height: 26px;
`;
