/** The sections that are made of rule configs. */
import type { ReactNode } from 'react';
import { presentPolicyConfigs } from '../../../shared/api/policies';
import type { RuleConfig } from '../../../shared/api/policy';
import { FIREWALL } from '../../../shared/policies/firewall';
import { Muted } from '../../../shared/ui/layout';
import { Failure } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { nameOfConfig, settingsOfConfig } from './config-settings';
import { EditorSection } from './EditorSection';
import { Exclusions } from './Exclusions';
import type { Setting } from './setting';
import { SettingRow } from './SettingRow';
import type { Draft } from './use-draft';
import { useWords } from './words';

const WITH_EXCLUSIONS = ['core_prevention', 'bypass'];

export function Configs({ edits, tab }: { edits: Draft; tab: 'core' | 'data' }): ReactNode {
  const words = useWords();
  const { t } = words;
  const presentation = useCall(presentPolicyConfigs, { params: { policyId: edits.base.id } });

  /** A config without parameters still has a row, which counts its exclusions. */
  function rowsOf(config: RuleConfig): Setting[] {
    const settings = settingsOfConfig(config, presentation.data ?? [], words);
    if (settings.length > 0) return settings;
    const count = Object.values(config.exclusions ?? {}).flat().length;
    const value = WITH_EXCLUSIONS.includes(config.category) ? t.exclusions(count) : undefined;
    const label = nameOfConfig(config);
    return [
      {
        key: config.id,
        label,
        hint: config.description,
        control: { kind: 'fixed' },
        read: () => value,
        write: (policy) => policy,
      },
    ];
  }

  function section(
    id: 'core' | 'collection' | 'bypass',
    about: string | undefined,
    fits: (category: string) => boolean,
  ): ReactNode {
    const configs = (edits.draft.rule_configs ?? []).filter(({ category }) => fits(category));
    return (
      <EditorSection {...{ id, about, edits }} title={t[id]} isLocked={configs.length === 0}>
        {(isEditing) =>
          configs.length === 0 ? (
            <Muted>{t.noConfigs}</Muted>
          ) : (
            configs.map((config) => (
              <div key={config.id}>
                {rowsOf(config).map((setting) => (
                  <SettingRow key={setting.key} {...{ setting, edits, isEditing }} />
                ))}
                {WITH_EXCLUSIONS.includes(config.category) && (
                  <Exclusions {...{ config, edits, isEditing }} />
                )}
              </div>
            ))
          )
        }
      </EditorSection>
    );
  }

  return (
    <>
      {presentation.error && (
        <Failure error={presentation.error} title={t.presentationFailed} onRetry={presentation.reload} />
      )}
      {tab === 'core' && section('core', t.coreAbout, (category) => category === 'core_prevention')}
      {tab === 'data' &&
        section('collection', undefined, (category) => ![FIREWALL, ...WITH_EXCLUSIONS].includes(category))}
      {tab === 'data' && section('bypass', t.bypassAbout, (category) => category === 'bypass')}
    </>
  );
}
