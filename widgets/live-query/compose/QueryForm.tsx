import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../../shared/api/live-query';
import type { LiveQueryPlace } from '../../../shared/search/live-query-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { useDisplay } from '../../../shared/ui/display';
import { FormContext, Problem, TextField } from '../../../shared/ui/Field';
import { showFirstFault } from '../../../shared/ui/focus';
import { Muted, Row, Spacer, Stack, Strong } from '../../../shared/ui/layout';
import { onDemand } from '../../../shared/ui/lazy';
import { Card } from '../../../shared/ui/page';
import { useAction } from '../../../shared/ui/request';
import { isWholeSchedule } from '../../../shared/ui/schedule/ScheduleFields';
import { Boundary, Failure, Loading, Notice } from '../../../shared/ui/States';
import { keepInTab, readFromTab } from '../../../shared/ui/tab-storage';
import { useTenant } from '../../../shared/ui/tenant';
import { useGo } from '../navigation';
import { Builder } from './Builder';
import { draftOf, isWhole, type Draft } from './draft';
import { formMessages } from './messages';
import { Targets } from './Targets';
import { useSubmit } from './use-submit';
import { When } from './When';

const SqlEditor = onDemand(async () => (await import('./SqlEditor')).SqlEditor);

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card as="section" aria-label={title}>
      <Stack>
        <Strong>{title}</Strong>
        {children}
      </Stack>
    </Card>
  );
}

interface Props {
  place: LiveQueryPlace;
  start: Partial<api.Template>;
  isWide: boolean;
}

/** What is typed stays in the tab until it is submitted, so a look at another page or a reload loses nothing. */
export function QueryForm({ place, start, isWide }: Props): ReactNode {
  const t = useMessages(formMessages);
  const { tenant, instance, show, whyNot } = useTenant();
  const [{ timeZone }, go, noteId, send] = [useDisplay(), useGo(), useId(), useSubmit(place.scheduleId)];
  const storageName = `query ${instance} ${tenant.org_key} ${JSON.stringify(place)} ${start.update_time}`;
  const [edits, setEdits] = useState(() => readFromTab<Partial<Draft>>(storageName));
  const [revision, setRevision] = useState(0);
  const [tries, setTries] = useState(0);
  const wasTried = tries > 0;
  const form = useRef<HTMLDivElement>(null);
  const [blank] = useState(() => draftOf(start, timeZone));
  const { run, isBusy, error } = useAction();
  useEffect(() => keepInTab(storageName, edits), [storageName, edits]);
  // In one column, the button is a screen away from the first field.
  useLayoutEffect(() => {
    if (tries > 0) showFirstFault(form.current);
  }, [tries]);

  const draft = { ...blank, ...edits };
  const { name, sql, target, isScheduled, schedule, keptRule } = draft;
  const edit = (change: Partial<Draft>): void => setEdits((held) => ({ ...held, ...change }));
  const isTooLong = sql.length > api.MAX_SQL_LENGTH;
  const sqlProblem = sql.trim() ? isTooLong && t.longSql({ limit: api.MAX_SQL_LENGTH }) : t.noSql;
  const hasSchedule = !isScheduled || Boolean(keptRule) || isWholeSchedule(schedule);
  const refusal = whyNot(api.startRun);

  function submit(): void {
    setTries(tries + 1);
    if (refusal || !name.trim() || sqlProblem || !isWhole(target) || !hasSchedule) return;
    run(async () => {
      const next = await send(draft);
      keepInTab(storageName, undefined);
      go(next);
    });
  }

  function replace(next: Partial<Draft> | undefined): void {
    setEdits(next);
    setRevision((count) => count + 1);
  }

  function onBuilt(built: string, systems: readonly string[]): void {
    const shared = target.os.filter((system) => systems.includes(system));
    replace({
      ...edits,
      sql: built,
      recommendedId: '',
      target: { ...target, os: shared.length > 0 ? shared : [...systems] },
    });
  }

  const isEditing = Boolean(place.scheduleId);
  return (
    <FormContext.Provider value={{ wasTried, error }}>
      <Columns ref={form} $isWide={isWide}>
        <Part title={isEditing ? t.editTitle({ name: blank.name }) : t.query}>
          {isEditing && start.schedule?.status !== 'ACTIVE' && <Notice tone="warning">{t.resumes}</Notice>}
          <TextField
            label={t.name}
            maxLength={api.MAX_QUERY_NAME_LENGTH}
            problem={!name.trim() && t.noName}
            value={name}
            onChange={(next) => edit({ name: next })}
          />
          <Stack $gap={4}>
            <Row>
              <Label>{t.sql}</Label>
              <Spacer />
              <Button onClick={() => show(<Builder replaces={sql.trim() !== ''} onBuilt={onBuilt} />)}>
                {t.build}
              </Button>
            </Row>
            <EditorPlace>
              <Boundary fallback={<Loading />}>
                <SqlEditor
                  {...{ noteId, revision }}
                  label={t.sql}
                  isInvalid={wasTried && Boolean(sqlProblem)}
                  value={sql}
                  onChange={(text) => text !== sql && edit({ sql: text, recommendedId: '' })}
                  onSubmit={submit}
                />
              </Boundary>
            </EditorPlace>
            {wasTried && sqlProblem ? (
              <Problem id={noteId} role="alert">
                {sqlProblem}
              </Problem>
            ) : (
              <Muted id={noteId}>{t.sqlHint}</Muted>
            )}
          </Stack>
          {tenant.kind === 'demo' && <Notice>{t.simulated}</Notice>}
        </Part>
        <Stack>
          <Part title={t.targets}>
            <Targets
              key={revision}
              {...{ target, isScheduled }}
              onChange={(next) => edit({ target: next })}
            />
          </Part>
          <Part title={t.when}>
            <When {...{ draft, edit }} isFixed={isEditing} />
          </Part>
          {error && <Failure error={error} title={isScheduled ? t.saveFailed : t.runFailed} />}
          <Row $wrap>
            <Button
              $look="primary"
              aria-busy={isBusy}
              disabled={Boolean(refusal)}
              title={refusal}
              onClick={submit}
            >
              {isEditing ? t.save : isScheduled ? t.schedule : t.run}
            </Button>
            {edits && (
              <Button $look="quiet" onClick={() => replace(undefined)}>
                {t.clear}
              </Button>
            )}
          </Row>
        </Stack>
      </Columns>
    </FormContext.Provider>
  );
}

const Columns = styled.div<{ $isWide: boolean }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr) ${({ $isWide }) => ($isWide ? '380px' : '')};
  align-items: start;
  gap: 12px;
`;

const Label = styled.span`
  font-weight: 500;
`;

/** As high as the editor, so that nothing moves when it has loaded. */
const EditorPlace = styled.div`
  min-height: 240px;
`;
