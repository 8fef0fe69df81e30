import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { copyFirewallGroups, FIREWALL_PERMISSION } from '../../../shared/api/policies';
import type { FirewallGroup, FirewallRule } from '../../../shared/api/policy';
import { withValue } from '../../../shared/policies/fields';
import { firewallOf, groupsOf } from '../../../shared/policies/firewall';
import { Opener } from '../../../shared/ui/changes';
import { Button, LinkButton, Pill } from '../../../shared/ui/controls';
import { Muted, Row, Stack, Strong } from '../../../shared/ui/layout';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { color, line, radius } from '../../../shared/ui/tokens';
import { firewallSettings, withConfig } from '../editor/config-settings';
import { EditorSection } from '../editor/EditorSection';
import { Item, ItemButtons, Main } from '../editor/items';
import { SettingRow } from '../editor/SettingRow';
import type { Draft } from '../editor/use-draft';
import { useWords } from '../editor/words';
import { CopyGroupsDialog } from './CopyGroupsDialog';
import { describeTraffic } from './describe';
import { FirewallRuleDialog, GroupDialog } from './dialogs';

interface GroupProps {
  groups: FirewallGroup[];
  group: FirewallGroup;
  isEditing: boolean;
  onChange: (groups: FirewallGroup[]) => void;
}

function Group({ groups, group, isEditing, onChange }: GroupProps): ReactNode {
  const words = useWords();
  const t = words.firewall;
  const { show } = useTenant();
  const { name, description } = group;
  const [place, all] = [groups.indexOf(group), group.rules ?? []];
  const set = (rules: FirewallRule[]): void => onChange(groups.with(place, { ...group, rules }));
  return (
    <Box aria-label={t.groupNamed({ name })}>
      <Item>
        <Main>
          <Strong>{visible(name)}</Strong> <Muted>{visible(description ?? '')}</Muted>
        </Main>
        {isEditing && (
          <ItemButtons
            name={t.groupNamed({ name })}
            items={groups}
            index={place}
            isOrdered
            onChange={onChange}
            dialog={(keep) => <GroupDialog given={group} all={groups} keep={keep} />}
          />
        )}
      </Item>
      {all.map((rule, index) => (
        <Item key={index}>
          <Main>
            {visible(rule.name)}
            <Muted as="p">{describeTraffic(rule, words)}</Muted>
          </Main>
          {rule.enabled === false && <Pill>{t.disabled}</Pill>}
          {rule.test_mode && <Pill $tone="warning">{t.testing}</Pill>}
          <Pill $tone={rule.action === 'ALLOW' ? 'good' : 'critical'}>{words.value(rule.action)}</Pill>
          {isEditing && (
            <ItemButtons
              name={rule.name}
              items={all}
              index={index}
              isOrdered
              onChange={set}
              dialog={(keep) => <FirewallRuleDialog given={rule} {...{ all, keep }} />}
            />
          )}
        </Item>
      ))}
      {isEditing ? (
        <Item>
          <Row
            as={LinkButton}
            $gap={4}
            aria-label={t.addRuleTo({ name })}
            onClick={() => show(<FirewallRuleDialog all={all} keep={(rule) => set([...all, rule])} />)}
          >
            <Plus />
            {t.addRule}
          </Row>
        </Item>
      ) : (
        all.length === 0 && (
          <Item>
            <Muted>{t.noRules}</Muted>
          </Item>
        )
      )}
    </Box>
  );
}

export function Firewall({ edits }: { edits: Draft }): ReactNode {
  const words = useWords();
  const t = words.firewall;
  const { rights, show } = useTenant();
  const { draft } = edits;
  const config = firewallOf(draft);
  if (!config) return <Notice>{t.missing}</Notice>;

  const groups = groupsOf(draft);
  const isLocked = !rights.permissions.includes(FIREWALL_PERMISSION);
  const isOn = config.parameters?.enable_host_based_firewall;
  const allowsAny = groups.some(({ rules }) =>
    rules?.some(({ action, enabled, test_mode }) => action === 'ALLOW' && enabled !== false && !test_mode),
  );
  const set = (list: FirewallGroup[]): void =>
    edits.change((old) =>
      withConfig(old, config.id, (held) => withValue(held, 'parameters.rule_groups', list)),
    );
  const actions = (isEditing: boolean): ReactNode =>
    isEditing ? (
      <Button onClick={() => show(<GroupDialog all={groups} keep={(group) => set([...groups, group])} />)}>
        {t.addGroup}
      </Button>
    ) : (
      groups.length > 0 &&
      !isLocked && (
        <Opener
          call={copyFirewallGroups}
          whyNot={edits.isStale && words.t.reading}
          dialog={<CopyGroupsDialog sourceId={draft.id} groups={groups} />}
        >
          {t.copy}
        </Opener>
      )
    );

  return (
    <EditorSection id="firewall" title={t.title} about={t.about} {...{ edits, isLocked, actions }}>
      {(isEditing) => (
        <Stack>
          <div>
            {firewallSettings(draft, words).map((setting) => (
              <SettingRow key={setting.key} {...{ setting, edits, isEditing }} />
            ))}
          </div>
          {!isOn && groups.length > 0 && <Notice>{t.isOff}</Notice>}
          {isOn && config.parameters?.default_rule?.action === 'BLOCK' && !allowsAny && (
            <Notice tone="warning">{t.blocksAll}</Notice>
          )}
          {groups.length === 0 && <Muted>{t.noGroups}</Muted>}
          {groups.map((group) => (
            <Group key={group.name} {...{ groups, group, isEditing }} onChange={set} />
          ))}
        </Stack>
      )}
    </EditorSection>
  );
}

const Box = styled.ul`
  overflow: hidden;
  border: ${line};
  border-radius: ${radius.control};

  > li {
    padding-inline: 12px;
  }
  > :first-child {
    border-top: 0;
    background: ${color.sunken};
  }
`;
