import { useState, type ReactNode } from 'react';
import { downloadBinaries } from '../../shared/api/binaries';
import { MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { Dialog } from '../../shared/ui/Dialog';
import { takeFocus } from '../../shared/ui/focus';
import { Muted, Row, Spacer } from '../../shared/ui/layout';
import { LinkAsButton } from '../../shared/ui/PageLink';
import { useAction } from '../../shared/ui/request';
import { Failure, Notice, Spinner } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { webAddress } from '../../shared/ui/text';
import { binaryMessages } from './messages';

const LINK_SECONDS = 300;

export function Download({ sha256, isStored }: { sha256: string; isStored: boolean }): ReactNode {
  const t = useMessages(binaryMessages);
  const { can, tenant } = useTenant();
  const [isOpen, setOpen] = useState(false);
  if (!can(downloadBinaries)) return null;
  const whyNot = isStored ? undefined : tenant.kind === 'linked' ? t.notStored : t.noFiles;
  return (
    <>
      <Button disabled={!isStored} title={whyNot} onClick={() => setOpen(true)}>
        {t.download}
      </Button>
      {isOpen && <DownloadDialog sha256={sha256} onClose={() => setOpen(false)} />}
    </>
  );
}

function DownloadDialog({ sha256, onClose }: { sha256: string; onClose: () => void }): ReactNode {
  const t = useMessages(binaryMessages);
  const { client, tenant } = useTenant();
  const { run, isBusy, error } = useAction();
  const [link, setLink] = useState<string>();

  async function prepare(): Promise<void> {
    const body = { sha256: [sha256], expiration_seconds: LINK_SECONDS };
    const { found = [], not_found = [] } = await client.call(downloadBinaries, { body });
    const url = webAddress(found[0]?.url);
    if (url) return setLink(url);
    throw not_found.length > 0
      ? new MerlonError('not-found', t.downloadNotFound)
      : new MerlonError('upstream', t.downloadFailed);
  }

  return (
    <Dialog title={t.downloadTitle} onClose={onClose}>
      <Notice tone="warning">{t.downloadWarning({ tenant: tenant.name })}</Notice>
      {error && <Failure error={error} />}
      {link && <Muted>{t.expires}</Muted>}
      <Row>
        {isBusy && <Spinner />}
        <Spacer />
        {link ? (
          <LinkAsButton as="a" ref={takeFocus} $look="primary" href={link} target="_blank" rel="noreferrer">
            {t.save}
          </LinkAsButton>
        ) : (
          <Button type="submit" $look="primary" onClick={() => run(prepare)}>
            {t.prepare}
          </Button>
        )}
      </Row>
    </Dialog>
  );
}
