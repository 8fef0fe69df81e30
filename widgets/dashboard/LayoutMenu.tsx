import { useState, type ReactNode } from 'react';
import { MAX_LAYOUT_NAME_LENGTH, MAX_LAYOUTS, type DashboardLayout } from '../../shared/api/dashboard';
import { publishLayout } from '../../shared/api/published-layouts';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import { SelectField, TextField } from '../../shared/ui/Field';
import { Clipped } from '../../shared/ui/layout';
import { Menu, MenuDivider, MenuItem } from '../../shared/ui/Menu';
import { kitMessages } from '../../shared/ui/messages';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { dashboardMessages } from './messages';
import { opening } from './opening';
import { PublishDialog } from './PublishDialog';
import { standardTiles } from './tile-ids';
import { withLayout, type LayoutShelf } from './use-layouts';
import type { View } from './use-view';

const STARTS = ['copy', 'standard', 'nothing'] as const;

interface Props {
  shelf: LayoutShelf;
  view: View;
}

export function LayoutMenu({ shelf, view }: Props): ReactNode {
  const t = useMessages(dashboardMessages);
  const toast = useToast();
  const { can, whyNot } = useTenant();
  const [dialog, setDialog] = useState<'new' | 'rename' | 'delete' | 'publish'>();
  const { layouts, published, maySave, whyNotSave } = shelf;
  const whyNotChange = whyNotSave ?? (view.layout === published ? t.keptByManager : undefined);
  const { name } = view.layout;
  const close = (): void => setDialog(undefined);

  function choose(layout: DashboardLayout): void {
    view.show(layout);
    if (!maySave || whyNotSave || layout.active) return;
    shelf
      .change((all) => all.map((other) => ({ ...other, active: other.name === layout.name })))
      .catch((error: unknown) =>
        toast({ text: t.notKept({ reason: asMerlonError(error).message }), isError: true, cause: error }),
      );
  }

  async function remove(): Promise<void> {
    const next = published?.name === name ? published : layouts.find((other) => other.name !== name);
    await shelf.change((all) =>
      all
        .filter((other) => other.name !== name)
        .map((other) => ({ ...other, active: other.name === next?.name })),
    );
    if (next) view.show(next);
  }

  if (!maySave && layouts.length === 1) return null;
  const isFull = layouts.filter((layout) => layout !== published).length >= MAX_LAYOUTS;
  const lastReach = published ? t.removeCopyReach : t.removeLastReach;
  return (
    <>
      <Menu trigger={opening(visible(name))} label={t.layouts} title={t.layout({ name })}>
        {layouts.map((layout) => (
          <MenuItem key={layout.name} isChosen={layout.name === name} onSelect={() => choose(layout)}>
            <Clipped>{visible(layout.name)}</Clipped>
            {layout === published && <Pill>{t.fromManager}</Pill>}
          </MenuItem>
        ))}
        {maySave && (
          <>
            <MenuDivider />
            <MenuItem
              whyNot={whyNotSave ?? (isFull ? t.tooManyLayouts({ count: MAX_LAYOUTS }) : undefined)}
              onSelect={() => setDialog('new')}
            >
              {t.newLayout}
            </MenuItem>
            <MenuItem whyNot={whyNotChange} onSelect={() => setDialog('rename')}>
              {t.rename}
            </MenuItem>
            <MenuItem whyNot={whyNotChange} onSelect={() => setDialog('delete')}>
              {t.remove}
            </MenuItem>
            {can(publishLayout) && (
              <MenuItem whyNot={whyNot(publishLayout)} onSelect={() => setDialog('publish')}>
                {t.publish}
              </MenuItem>
            )}
          </>
        )}
      </Menu>
      {dialog === 'publish' && <PublishDialog view={view} onChange={shelf.reload} onClose={close} />}
      {dialog === 'delete' && (
        <FormDialog
          title={t.removeTitle({ name })}
          submitLabel={t.removeSubmit}
          submitLook="danger"
          onSubmit={remove}
          onClose={close}
        >
          <p>{layouts.length > 1 ? t.removeReach : lastReach}</p>
        </FormDialog>
      )}
      {(dialog === 'new' || dialog === 'rename') && (
        <NameDialog {...{ shelf, view }} isNew={dialog === 'new'} onClose={close} />
      )}
    </>
  );
}

function NameDialog({
  shelf,
  view,
  isNew,
  onClose,
}: Props & { isNew: boolean; onClose: () => void }): ReactNode {
  const t = useMessages(dashboardMessages);
  const kit = useMessages(kitMessages);
  const tenant = useTenant();
  const [before] = useState(isNew ? '' : view.layout.name);
  const [typed, setTyped] = useState(before);
  const [start, setStart] = useState<(typeof STARTS)[number]>('copy');
  const name = typed.trim();

  async function submit(): Promise<void> {
    const { layout: shown } = view.layout;
    const items = { copy: shown.items, standard: standardTiles(tenant), nothing: [] }[start];
    const named = { name, active: true, layout: isNew ? { ...shown, items, filters: view.filters } : shown };
    await shelf.change((all) => {
      if (all.some((other) => other.name !== before && other.name.toLowerCase() === name.toLowerCase()))
        throw new MerlonError('invalid', t.nameTaken({ name }), { field: 'name' });
      return withLayout(all, before, { ...(all.find((other) => other.name === before) ?? named), name });
    });
    view.show(named, view.filters);
  }

  return (
    <FormDialog
      title={isNew ? t.newTitle : t.renameTitle}
      width={400}
      submitLabel={isNew ? t.create : t.save}
      isValid={name !== ''}
      hasEdits={typed !== before}
      fields={['name']}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label={t.name}
        name="name"
        maxLength={MAX_LAYOUT_NAME_LENGTH}
        problem={name === '' && kit.required}
        value={typed}
        onChange={setTyped}
      />
      {isNew && (
        <SelectField
          label={t.startFrom}
          options={STARTS}
          labelOf={(option) => t[`from_${option}`]}
          value={start}
          onChange={setStart}
        />
      )}
    </FormDialog>
  );
}
