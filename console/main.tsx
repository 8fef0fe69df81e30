import { Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { onDemand } from '../shared/ui/lazy';
import { adoptStyles } from '../shared/ui/sheet';
import '../widgets/elements';
import { App } from './App';
import { reportUncaughtErrors } from './error-log';
import { FRAME_PATH } from './frame/address';

const Frame = onDemand(async () => (await import('./frame/Frame')).Frame);

// Other sites may frame these addresses, so they never draw the console.
const isFrame = location.pathname.startsWith(FRAME_PATH);

adoptStyles(document);
if (!isFrame) reportUncaughtErrors();

const root = document.getElementById('console');
if (root)
  createRoot(root).render(
    isFrame ? (
      <Suspense>
        <Frame />
      </Suspense>
    ) : (
      <App />
    ),
  );
