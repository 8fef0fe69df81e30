/** What is asked before a device is changed. */
import { useState, type ReactNode } from 'react';
import type { Device } from '../../shared/api/devices';
import { MAX_UPLOAD_BYTES } from '../../shared/api/live-response';
import { resolvePath } from '../../shared/live/paths';
import { useMessages } from '../../shared/ui/catalogue';
import { FormDialog } from '../../shared/ui/Dialog';
import { TextField } from '../../shared/ui/Field';
import { FilePicker, type Picked } from '../../shared/ui/FilePicker';
import { Code, Prose } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { confirmMessages, liveMessages } from './messages';
import type { Desk } from './session/desk';
import { registryPath, type GraveOrder } from './session/orders';
import { oneLine } from './terminal/text';

interface Props {
  device: Device;
  desk: Desk;
  onClose: () => void;
}

type Confirmed = Exclude<GraveOrder, { verb: 'put' }>;

function subjectOf(order: Confirmed, desk: Desk): string[] {
  if (order.verb === 'kill') {
    const process = desk.$known.get().processes?.rows.find(({ pid }) => pid === order.pid);
    return [`${order.pid} ${process?.path ?? ''}`, ...(process?.user ? [process.user] : [])];
  }
  if (order.verb === 'exec' || order.verb === 'execfg') return [`${order.folder}> ${order.commandLine}`];
  if (order.verb === 'reg set')
    return [registryPath(order), `${order.type} ${[order.data].flat().join(', ')}`];
  return [order.verb === 'reg delete' ? registryPath(order) : order.path];
}

function Where({ device, effect = '' }: { device: Device; effect?: string }): ReactNode {
  const t = useMessages(confirmMessages);
  return (
    <Prose>
      {t.where({ device: device.name, tenant: useTenant().tenant.name })} {effect}
    </Prose>
  );
}

export function ConfirmDialog({
  device,
  desk,
  order,
  onConfirm,
  onClose,
}: Props & { order: Confirmed; onConfirm: () => void }): ReactNode {
  const t = useMessages(confirmMessages);
  return (
    <FormDialog
      title={t[`title_${order.verb}`]}
      submitLabel={t[`submit_${order.verb}`]}
      submitLook="danger"
      onSubmit={() => Promise.resolve(onConfirm())}
      leadsOn
      onClose={onClose}
    >
      <Code>{subjectOf(order, desk).map(oneLine).join('\n')}</Code>
      <Where device={device} effect={t[`effect_${order.verb}`]} />
    </FormDialog>
  );
}

export function UploadDialog({
  device,
  desk,
  path: given,
  onConfirm,
  onClose,
}: Props & { path: string; onConfirm: (path: string, file: File) => void }): ReactNode {
  const t = useMessages(confirmMessages);
  const kit = useMessages(kitMessages);
  const [path, setPath] = useState(given);
  const [picked, setPicked] = useState<Picked>();
  const [wasTried, setTried] = useState(false);
  const file = picked?.file;
  const isTooLarge = file !== undefined && file.size > MAX_UPLOAD_BYTES;
  function submit(): Promise<void> {
    setTried(true);
    const named = file && (path.endsWith(desk.separator) || path.endsWith('/')) ? path + file.name : path;
    if (file) onConfirm(resolvePath(desk.$folder.get(), named, desk.separator), file);
    return Promise.resolve();
  }
  return (
    <FormDialog
      title={t.uploadTitle}
      submitLabel={t.upload}
      isValid={path !== '' && !isTooLarge}
      onSubmit={submit}
      leadsOn
      onClose={onClose}
    >
      <Where device={device} />
      <FilePicker label={t.chooseFile} accept="" picked={picked} onPick={setPicked} />
      {isTooLarge && (
        <Notice tone="critical">{t.tooLarge({ size: file.size, most: MAX_UPLOAD_BYTES })}</Notice>
      )}
      {wasTried && !file && <Notice tone="critical">{t.noFile}</Notice>}
      <TextField
        label={t.destination}
        hint={t.destinationHint}
        problem={path === '' && kit.required}
        value={path}
        onChange={setPath}
      />
    </FormDialog>
  );
}

export function NewFolderDialog({
  device,
  desk,
  onConfirm,
  onClose,
}: Props & { onConfirm: (path: string) => void }): ReactNode {
  const t = useMessages(liveMessages);
  const [name, setName] = useState('');
  const isValid = !/^\.{0,2}$|\//.test(name.trim()) && !name.includes(desk.separator);
  const submit = (): Promise<void> =>
    Promise.resolve(onConfirm(resolvePath(desk.$folder.get(), `./${name.trim()}`, desk.separator)));
  return (
    <FormDialog
      title={t.newFolder}
      submitLabel={t.create}
      isValid={isValid}
      onSubmit={submit}
      onClose={onClose}
    >
      <Where device={device} />
      <TextField
        label={t.name}
        hint={oneLine(desk.$folder.get())}
        problem={!isValid && t.badName}
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}
