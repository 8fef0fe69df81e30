import { useState, type ReactNode } from 'react';
import type { DirectoryRule } from '../../../shared/api/policy';
import { problemWithPath } from '../../../shared/policies/checks';
import { Button } from '../../../shared/ui/controls';
import { CheckField, TextField } from '../../../shared/ui/Field';
import { Muted } from '../../../shared/ui/layout';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { describeDirectory } from './describe';
import { EditorSection } from './EditorSection';
import { ItemDialog } from './ItemDialog';
import { Item, ItemButtons, Main, Mono } from './items';
import type { Draft } from './use-draft';
import { useWords } from './words';

const BLANK: DirectoryRule = { path: '', file_upload: false, protection: false };

interface DialogProps {
  given: DirectoryRule;
  all: DirectoryRule[];
  keep: (rule: DirectoryRule) => void;
}

function DirectoryDialog({ given, all, keep }: DialogProps): ReactNode {
  const { t } = useWords();
  const [rule, setRule] = useState(given);
  const path = rule.path.trim();
  const isTaken = all.some((other) => other !== given && other.path === path);
  const problem = problemWithPath(path) ?? (isTaken && t.directoryTaken);
  return (
    <ItemDialog
      title={t.directoryTitle}
      isValid={!problem}
      hasEdits={rule !== given}
      onKeep={() => keep({ ...rule, path })}
    >
      <TextField
        label={t.path}
        problem={problem}
        value={rule.path}
        onChange={(typed) => setRule({ ...rule, path: typed })}
      />
      <CheckField
        label={t.upload}
        value={rule.file_upload}
        onChange={(file_upload) => setRule({ ...rule, file_upload })}
      />
      <CheckField
        label={t.protect}
        value={rule.protection}
        onChange={(protection) => setRule({ ...rule, protection })}
      />
    </ItemDialog>
  );
}

export function Directories({ edits }: { edits: Draft }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { show } = useTenant();
  const all = edits.draft.directory_action_rules ?? [];
  const set = (directory_action_rules: DirectoryRule[]): void =>
    edits.change((draft) => ({ ...draft, directory_action_rules }));
  const add = (): void =>
    show(<DirectoryDialog given={BLANK} all={all} keep={(rule) => set([...all, rule])} />);
  return (
    <EditorSection
      id="directories"
      title={t.directories}
      about={t.directoriesAbout}
      edits={edits}
      actions={(isEditing) => isEditing && <Button onClick={add}>{t.addDirectory}</Button>}
    >
      {(isEditing) => (
        <ul>
          {all.length === 0 && (
            <Item>
              <Muted>{t.noDirectories}</Muted>
            </Item>
          )}
          {all.map((rule, index) => (
            <Item key={index}>
              <Main>{rule.path ? <Mono>{visible(rule.path)}</Mono> : <Muted>{t.notSet}</Muted>}</Main>
              <Muted>{describeDirectory(rule, words)}</Muted>
              {isEditing && (
                <ItemButtons
                  name={rule.path}
                  items={all}
                  index={index}
                  onChange={set}
                  dialog={(keep) => <DirectoryDialog given={rule} {...{ all, keep }} />}
                />
              )}
            </Item>
          ))}
        </ul>
      )}
    </EditorSection>
  );
}
