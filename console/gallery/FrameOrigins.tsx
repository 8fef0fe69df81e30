import { X } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { getFrameOrigins, setFrameOrigins } from '../../shared/api/frames';
import type { TenantSummary } from '../../shared/api/tenants';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, IconButton } from '../../shared/ui/controls';
import { FormContext, TextField } from '../../shared/ui/Field';
import { Clipped, Row } from '../../shared/ui/layout';
import { useAction, useRequest } from '../../shared/ui/request';
import { Failure, Loaded } from '../../shared/ui/States';
import { webAddress } from '../../shared/ui/text';
import { clientFor } from '../session';
import { galleryMessages } from './messages';

/** A pasted address gives its origin. */
function originIn(text: string): string | undefined {
  const address = webAddress(text.trim());
  const url = address ? new URL(address) : undefined;
  return url && /^[a-z\d.-]+$/.test(url.hostname) ? url.origin : undefined;
}

export function FrameOrigins({
  tenant,
  mayChange,
}: {
  tenant: TenantSummary;
  mayChange: boolean;
}): ReactNode {
  const t = useMessages(galleryMessages);
  const client = clientFor(tenant);
  const listed = useRequest([], (signal) => client.call(getFrameOrigins, {}, signal));
  const { run, isBusy, error } = useAction();
  const [typed, setTyped] = useState('');
  const [wasTried, setTried] = useState(false);
  const origin = originIn(typed);

  /** It starts from the list as it is now, so that another administrator's change is not undone. */
  async function change(edit: (origins: string[]) => string[]): Promise<void> {
    const { origins } = await client.call(getFrameOrigins, {});
    await client.call(setFrameOrigins, { body: { origins: edit(origins) } });
    listed.reload();
  }

  function add(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(!origin);
    if (origin) run(() => change((origins) => [...origins, origin]).then(() => setTyped('')));
  }

  function remove(gone: string): void {
    run(() => change((origins) => origins.filter((other) => other !== gone)));
  }

  return (
    <>
      <Loaded request={listed}>
        {({ origins }) =>
          origins.length === 0 ? (
            t.noOrigins
          ) : (
            <ul aria-label={t.origins}>
              {origins.map((one) => (
                <Row as="li" key={one}>
                  <Clipped>{one}</Clipped>
                  {mayChange && (
                    <IconButton aria-label={t.removeOrigin({ origin: one })} onClick={() => remove(one)}>
                      <X />
                    </IconButton>
                  )}
                </Row>
              ))}
            </ul>
          )
        }
      </Loaded>
      {mayChange && (
        <Form noValidate onSubmit={add}>
          <FormContext.Provider value={{ wasTried }}>
            <TextField label={t.origin} problem={!origin && t.badOrigin} value={typed} onChange={setTyped} />
          </FormContext.Provider>
          <Button type="submit" aria-busy={isBusy}>
            {t.addOrigin}
          </Button>
        </Form>
      )}
      {error && <Failure error={error} />}
    </>
  );
}

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 360px) max-content;
  gap: 8px;

  button {
    margin-top: 24px;
  }
`;
