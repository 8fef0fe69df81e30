import { useState, type ReactNode } from 'react';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { Dialog } from '../../shared/ui/Dialog';
import { Muted } from '../../shared/ui/layout';
import { Notice } from '../../shared/ui/States';
import { POPUP_PATH } from './address';
import { frameMessages } from './messages';
import type { TokenDesk } from './token-desk';
import { useMessagesFrom } from './use-messages-from';

function parentOrigin(): string | undefined {
  if (window.parent === window) return undefined;
  // Firefox has only the referrer, and a page may withhold either.
  const address = location.ancestorOrigins?.[0] ?? document.referrer;
  return URL.canParse(address) ? new URL(address).origin : undefined;
}

/** Has the person sign in in a window of Merlon's own, where the session cookie is first-party. */
export function PopupTokens({
  desk,
  org,
  widget,
}: {
  desk: TokenDesk;
  org: string;
  widget: string;
}): ReactNode {
  const t = useMessages(frameMessages);
  const [popup, setPopup] = useState<Window | null>();

  useMessagesFrom(popup ?? null, ({ type, token, expires_at }, origin) => {
    if (origin !== location.origin || type !== 'merlon-token') return;
    desk.settle(org, { token: String(token), expires_at: String(expires_at) });
    popup?.close();
  });

  function open(): void {
    const params = new URLSearchParams(location.search);
    // The browser has checked the page only against the list of the address's tenant. For any other, the server must.
    const isChecked = window.parent === window || org === params.get('org');
    const own = { org, widget, 'framed-by': parentOrigin() ?? (isChecked ? '' : t.unknownPage) };
    for (const [name, value] of Object.entries(own)) params.set(name, value);
    popup?.close();
    setPopup(window.open(`${POPUP_PATH}?${params}`, '_blank', 'popup,width=520,height=640'));
  }

  return (
    <Dialog title={t.signInTitle} width={360}>
      <Muted>{t.signInHint}</Muted>
      {popup === null && <Notice tone="critical">{t.blocked}</Notice>}
      <Button $look="primary" onClick={open}>
        {t.signIn}
      </Button>
    </Dialog>
  );
}
