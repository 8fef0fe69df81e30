import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { MerlonError } from '../../../shared/client/errors';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { TextField } from '../../../shared/ui/Field';
import { Muted, Stack } from '../../../shared/ui/layout';
import { Card } from '../../../shared/ui/page';
import { useAction, useRequest } from '../../../shared/ui/request';
import { Name } from '../../../widgets/hash/parts';
import { ALL_SITES, typedSite } from '../../tabs';
import { ask } from '../../ui/ask';
import { extensionMessages } from '../../ui/messages';
import { changeSite, SiteModeField } from '../../ui/SiteMode';
import { optionsMessages } from './messages';

export function Sites(): ReactNode {
  const t = useMessages(optionsMessages);
  const words = useMessages(extensionMessages);
  const { data: sites = {}, reload } = useRequest([], () => ask('sites'));
  const { run, error } = useAction();
  const [typed, setTyped] = useState('');

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    run(async () => {
      const site = typedSite(typed);
      if (!site) throw new MerlonError('invalid', t.notASite);
      if (!(await changeSite(site, sites[site] ?? 'mark'))) throw new MerlonError('forbidden', words.denied);
      setTyped('');
      reload();
    });
  }

  return (
    <Card as={Stack}>
      <Name>{t.sites}</Name>
      <Muted>{t.sitesAbout}</Muted>
      <Grid>
        {[...new Set([ALL_SITES, ...Object.keys(sites).sort()])].map((site) => (
          <SiteModeField
            key={site}
            site={site}
            label={site === ALL_SITES ? t.allSites : site}
            mode={sites[site]}
            onChanged={reload}
          />
        ))}
      </Grid>
      <Form noValidate onSubmit={submit}>
        <TextField
          label={t.site}
          hint={t.siteHint}
          problem={error?.message}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit">{t.addSite}</Button>
      </Form>
    </Card>
  );
}

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
  gap: 12px;
  overflow-wrap: anywhere;
`;

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 8px;

  > button {
    margin-top: 24px;
  }
`;
