import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import {
  addFavorite,
  deleteFavorite,
  listFavorites,
  MAX_FAVORITE_NAME_LENGTH,
  updateFavorite,
  type Favorite,
  type FavoriteBody,
} from '../../api/favorites';
import { asMerlonError, MerlonError } from '../../client/errors';
import { defineMessages, fill, useMessages } from '../catalogue';
import { Button, Checkbox, Choice, IconButton, Pill } from '../controls';
import { FormDialog } from '../Dialog';
import { TextField } from '../Field';
import { useLifetime } from '../hooks';
import { Clipped, Muted, Row, Stack } from '../layout';
import { Option } from '../Menu';
import { kitMessages } from '../messages';
import { Loaded } from '../States';
import { useCall, useTenant } from '../tenant';
import { visible } from '../text';
import { useToast } from '../Toasts';
import type { SearchSource } from './config';
import type { SearchStore } from './store';
import { troubleOf, useReason } from './verdict';

const messages = defineMessages('saved-searches', {
  none: 'No saved searches yet.',
  shared: 'Shared',
  saveCurrent: 'Save this search…',
  saveTitle: 'Save this search',
  editTitle: 'Edit saved search',
  edit: fill('Edit {name}'),
  remove: fill('Delete {name}'),
  removeReach: fill('“{name}” will be deleted for everyone who can see it.'),
  removeSubmit: 'Delete',
  name: 'Name',
  share: fill('Share with everyone in {tenant}'),
  replace: 'Replace it with the search now on screen',
  save: 'Save',
  saved: fill('Saved “{name}”.'),
  savedUnchecked: fill('Saved “{name}”, though its query could not be checked.'),
  invalid: fill('The search did not pass validation: {reason}'),
});

interface Props {
  store: SearchStore;
  validate: NonNullable<SearchSource<unknown>['validate']>;
  shareLabel?: string;
  onDone: () => void;
}

export function SavedSearches({ store, validate, shareLabel, onDone }: Props): ReactNode {
  const t = useMessages(messages);
  const { client, can, whyNot, actor, rights } = useTenant();
  const list = useCall(listFavorites, { query: { type: store.view } });
  const [editing, setEditing] = useState<{ favorite?: Favorite }>();
  const [removing, setRemoving] = useState<Favorite>();
  const mayChange = ({ user_id }: Favorite): boolean => {
    return (
      can(updateFavorite) &&
      !whyNot(updateFavorite) &&
      (user_id === actor.id || rights.permissions.includes('merlon.content:MODERATE'))
    );
  };

  function use({ search_params }: Favorite): void {
    onDone();
    store.apply(search_params);
  }

  return (
    <Box $gap={8}>
      <Loaded request={list}>
        {({ results }) => (
          <ul>
            {results.length === 0 && <Muted as="li">{t.none}</Muted>}
            {results.map((favorite) => (
              <Row as="li" key={favorite.id} $gap={0}>
                <Option title={visible(favorite.search_params.query)} onClick={() => use(favorite)}>
                  <Clipped>{visible(favorite.name)}</Clipped>
                  {favorite.is_public && <Pill>{t.shared}</Pill>}
                </Option>
                {mayChange(favorite) && (
                  <>
                    <IconButton
                      aria-label={t.edit({ name: favorite.name })}
                      onClick={() => setEditing({ favorite })}
                    >
                      <Pencil />
                    </IconButton>
                    <IconButton
                      aria-label={t.remove({ name: favorite.name })}
                      onClick={() => setRemoving(favorite)}
                    >
                      <Trash2 />
                    </IconButton>
                  </>
                )}
              </Row>
            ))}
          </ul>
        )}
      </Loaded>
      {can(addFavorite) && (
        <Button
          disabled={Boolean(whyNot(addFavorite))}
          title={whyNot(addFavorite)}
          onClick={() => setEditing({})}
        >
          {t.saveCurrent}
        </Button>
      )}
      {editing && (
        <SaveDialog
          {...{ store, validate, shareLabel }}
          favorite={editing.favorite}
          onSaved={list.reload}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <FormDialog
          title={t.remove({ name: removing.name })}
          submitLabel={t.removeSubmit}
          submitLook="danger"
          onSubmit={() =>
            client.call(deleteFavorite, { params: { favoriteId: removing.id } }).then(list.reload)
          }
          onClose={() => setRemoving(undefined)}
        >
          <p>{t.removeReach({ name: removing.name })}</p>
        </FormDialog>
      )}
    </Box>
  );
}

interface SaveProps extends Omit<Props, 'onDone'> {
  favorite: Favorite | undefined;
  onSaved: () => void;
  onClose: () => void;
}

function SaveDialog({ store, validate, shareLabel, favorite, onSaved, onClose }: SaveProps): ReactNode {
  const t = useMessages(messages);
  const kit = useMessages(kitMessages);
  const reasonOf = useReason();
  const { client, can, tenant } = useTenant();
  const toast = useToast();
  const lifetime = useLifetime();
  const [name, setName] = useState(favorite?.name ?? '');
  const [isPublic, setPublic] = useState(favorite?.is_public ?? false);
  const [isReplaced, setReplaced] = useState(false);
  const { scope, query, criteria, exclusions, time_range, sort, grouped, groupBy } = store.state;
  const current = { scope, query, criteria, exclusions, time_range, sort, grouped, groupBy };
  const search_params = favorite && !isReplaced ? favorite.search_params : current;
  const body: FavoriteBody = { name, type: store.view, is_public: isPublic, search_params };

  async function save(): Promise<void> {
    const verdict = await validate(search_params.query, lifetime()).catch(asMerlonError);
    const isChecked = !(verdict instanceof MerlonError);
    if (isChecked && verdict?.valid === false)
      throw new MerlonError('invalid', t.invalid({ reason: reasonOf(verdict) }));
    await (favorite
      ? client.call(updateFavorite, { params: { favoriteId: favorite.id }, body })
      : client.call(addFavorite, { body }));
    toast({ text: (!isChecked && troubleOf(verdict) ? t.savedUnchecked : t.saved)({ name }) });
    onSaved();
  }

  const isNamed = name.trim() !== '';
  return (
    <FormDialog
      title={favorite ? t.editTitle : t.saveTitle}
      submitLabel={t.save}
      isValid={isNamed}
      hasEdits={name !== (favorite?.name ?? '')}
      fields={['name']}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={t.name}
        name="name"
        maxLength={MAX_FAVORITE_NAME_LENGTH}
        problem={!isNamed && kit.required}
        value={name}
        onChange={setName}
      />
      {can(addFavorite, { ...body, is_public: true }) && (
        <Choice>
          <Checkbox checked={isPublic} onChange={() => setPublic(!isPublic)} />
          {shareLabel ?? t.share({ tenant: tenant.name })}
        </Choice>
      )}
      {favorite && (
        <Choice>
          <Checkbox checked={isReplaced} onChange={() => setReplaced(!isReplaced)} />
          {t.replace}
        </Choice>
      )}
    </FormDialog>
  );
}

const Box = styled(Stack)`
  width: min(300px, 80vw);
`;
