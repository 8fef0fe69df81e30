import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Exclusion, RuleConfig } from '../../../shared/api/policy';
import { MAX_DESCRIPTION_LENGTH, problemWithExclusion } from '../../../shared/policies/checks';
import { isSame } from '../../../shared/policies/same';
import { LinkButton, Pill } from '../../../shared/ui/controls';
import { CheckField, TextField } from '../../../shared/ui/Field';
import { Muted, Row } from '../../../shared/ui/layout';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { color, radius } from '../../../shared/ui/tokens';
import { nameOfConfig, withConfig } from './config-settings';
import { describeCriteria, describeExclusion } from './describe';
import { blankExclusion, otherCriteria, pathsOf, withPaths } from './exclusion-paths';
import { ItemDialog } from './ItemDialog';
import { Item, ItemButtons, Main, Mono } from './items';
import { linesIn } from './SettingRow';
import type { Draft } from './use-draft';
import { useWords } from './words';

interface DialogProps {
  config: RuleConfig;
  given: Exclusion;
  keep: (exclusion: Exclusion) => void;
}

function ExclusionDialog({ config, given, keep }: DialogProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const [process, setProcess] = useState(pathsOf(given, 'initiator_process').join('\n'));
  const [parent, setParent] = useState(pathsOf(given, 'parent_process').join('\n'));
  const [rest, setRest] = useState(given);
  const exclusion = withPaths(
    withPaths(rest, 'initiator_process', linesIn(process)),
    'parent_process',
    linesIn(parent),
  );
  const problem = problemWithExclusion(exclusion);
  const criteria = describeCriteria(otherCriteria(given), words);
  return (
    <ItemDialog
      title={t.exclusionTitle({ name: nameOfConfig(config) })}
      isValid={!problem}
      hasEdits={!isSame(exclusion, given)}
      onKeep={() => keep(exclusion)}
    >
      <TextField
        label={t.processPaths}
        hint={t.pathsHint}
        problem={problem}
        rows={3}
        value={process}
        onChange={setProcess}
      />
      <TextField label={t.parentPaths} hint={t.parentHint} rows={2} value={parent} onChange={setParent} />
      {criteria && <Muted>{t.otherCriteria({ criteria })}</Muted>}
      {config.category === 'bypass' && (
        <CheckField
          label={t.descendants}
          value={rest.apply_to_descendent_processes ?? false}
          onChange={(apply_to_descendent_processes) => setRest({ ...rest, apply_to_descendent_processes })}
        />
      )}
      <TextField
        label={t.note}
        maxLength={MAX_DESCRIPTION_LENGTH}
        value={rest.comments ?? ''}
        onChange={(comments) => setRest({ ...rest, comments })}
      />
    </ItemDialog>
  );
}

interface Props {
  config: RuleConfig;
  edits: Draft;
  isEditing: boolean;
}

/** New ones are for Windows, the only platform that the vendor's configs name. */
export function Exclusions({ config, edits, isEditing }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { show } = useTenant();
  const set = (platform: string, list: Exclusion[]): void =>
    edits.change((draft) =>
      withConfig(draft, config.id, (old) => ({
        ...old,
        exclusions: { ...old.exclusions, [platform]: list },
      })),
    );
  const append = (exclusion: Exclusion): void =>
    set('windows', [...(config.exclusions?.windows ?? []), exclusion]);
  const rows = Object.entries(config.exclusions ?? {}).flatMap(([platform, list]) =>
    list.map((exclusion, index) => (
      <Item key={`${platform} ${index}`}>
        <Pill>{words.value(platform.toUpperCase())}</Pill>
        <Main>
          <Mono>{visible(describeExclusion(exclusion, words))}</Mono>
          {exclusion.comments && <Muted as="p">{visible(exclusion.comments)}</Muted>}
        </Main>
        {exclusion.modified_by && !isEditing && (
          <Muted>
            <Time value={exclusion.modified_at} isRelative /> {t.exclusionBy({ name: exclusion.modified_by })}
          </Muted>
        )}
        {isEditing && (
          <ItemButtons
            name={describeExclusion(exclusion, words)}
            items={list}
            index={index}
            onChange={(changed) => set(platform, changed)}
            dialog={(keep) => <ExclusionDialog given={exclusion} {...{ config, keep }} />}
          />
        )}
      </Item>
    )),
  );
  return (
    <>
      {rows.length > 0 && <Inset>{rows}</Inset>}
      {isEditing && (
        <Row
          as={LinkButton}
          $gap={4}
          style={{ marginBottom: 6 }}
          aria-label={t.addExclusionTo({ name: nameOfConfig(config) })}
          onClick={() =>
            show(<ExclusionDialog config={config} given={blankExclusion(config)} keep={append} />)
          }
        >
          <Plus />
          {t.addExclusion}
        </Row>
      )}
    </>
  );
}

const Inset = styled.ul`
  margin-bottom: 8px;
  padding: 0 8px;
  border: 1px solid ${color.border};
  border-radius: ${radius.control};

  > :first-child {
    border-top: 0;
  }
`;
