import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../../shared/api/rule-groups';
import { conditionsOf } from '../../../shared/groups/rule-checks';
import { toSearch } from '../../../shared/search/destinations';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { Pill } from '../../../shared/ui/controls';
import { Muted, Row, Spacer, Stack, Strong } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Section } from '../../../shared/ui/Panel';
import { Loaded } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { font, line } from '../../../shared/ui/tokens';
import { ruleGroupMessages, useTerm } from '../messages';
import { pastActivityOf } from './past-activity';
import { DeleteRuleDialog, RuleDialog } from './RuleDialogs';
import { useRuleWords } from './use-rule-words';

function RuleItem({ group, rule }: { group: api.RuleGroup; rule: api.GroupRule }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const term = useTerm();
  const { labelOf, activityOf } = useRuleWords();
  const query = pastActivityOf(rule);
  const { name } = rule;
  return (
    <Item as="li" $gap={2}>
      <Row $wrap>
        <Strong>{visible(name)}</Strong>
        <Pill>{term(rule.os)}</Pill>
        <Spacer />
        <Row $gap={12}>
          {query && <PageLink to={toSearch(query)}>{t.pastActivity}</PageLink>}
          <Opener
            call={api.updateGroupRule}
            look="link"
            label={t.editOf({ name })}
            dialog={<RuleDialog {...{ group, rule }} />}
          >
            {t.edit}
          </Opener>
          <Opener
            call={api.deleteGroupRule}
            look="link"
            label={t.removeOf({ name })}
            dialog={<DeleteRuleDialog {...{ group, rule }} />}
          >
            {t.remove}
          </Opener>
        </Row>
      </Row>
      {conditionsOf(rule).map((condition, index) => (
        <div key={index}>
          <Muted>{labelOf(condition)}</Muted>{' '}
          {condition.values.map((value, at) => (
            <span key={at}>
              {at > 0 && <Muted> {t.or} </Muted>}
              <Value>{visible(value)}</Value>
            </span>
          ))}
        </div>
      ))}
      <Muted>
        {[
          activityOf(rule),
          rule.apply_to_descendent_processes && t.withDescendants,
          visible(rule.comments ?? ''),
        ]
          .filter(Boolean)
          .join(' · ')}
      </Muted>
    </Item>
  );
}

export function Rules({ group }: { group: api.RuleGroup }): ReactNode {
  const t = useMessages(ruleGroupMessages);
  const request = useCall(api.listGroupRules, { params: { groupId: group.id } });
  const isFull = (request.data?.length ?? 0) >= api.MAX_GROUP_RULES;
  const adding = (
    <Opener
      call={api.addGroupRule}
      whyNot={isFull && t.fullGroup({ limit: api.MAX_GROUP_RULES })}
      dialog={<RuleDialog group={group} />}
    >
      {t.addRule}
    </Opener>
  );
  return (
    <Section title={t.rules} aside={adding}>
      <Loaded request={request} failureTitle={t.rulesFailed}>
        {(rules) =>
          rules.length === 0 ? (
            <Muted>{t.noRules}</Muted>
          ) : (
            <ul>
              {rules.map((rule) => (
                <RuleItem key={rule.id} {...{ group, rule }} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

const Item = styled(Stack)`
  padding: 8px 0;
  overflow-wrap: anywhere;

  + li {
    border-top: ${line};
  }
`;

const Value = styled.span`
  font: 12px/20px ${font.mono};
`;
