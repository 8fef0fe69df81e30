import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../../shared/ui/catalogue';
import { useJapanese } from '../../../shared/ui/language';
import { Muted, Title } from '../../../shared/ui/layout';
import { ScrollingPage } from '../../../shared/ui/page';
import { mount } from '../../ui/mount';
import { Connections } from './Connections';
import { optionsMessages } from './messages';
import { Sites } from './Sites';

function Options(): ReactNode {
  const t = useMessages(optionsMessages);
  const isTranslated = Boolean(useJapanese());
  useEffect(() => void (document.title = t.title), [t]);
  return (
    <Page>
      <Title>{t.title}</Title>
      <Muted>{t.privacy}</Muted>
      <Connections />
      <Sites />
      {isTranslated && <Muted>{t.modelTranslated}</Muted>}
    </Page>
  );
}

const Page = styled(ScrollingPage)`
  grid-template-columns: minmax(0, 720px);
  justify-content: center;
  padding-block: 32px;
`;

mount(<Options />);
