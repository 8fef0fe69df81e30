import { createRoot } from 'react-dom/client';
import { adoptStyles } from '../shared/ui/sheet';
import '../widgets/elements';
import { App } from './App';
import { reportUncaughtErrors } from './error-log';

adoptStyles(document, '');
reportUncaughtErrors();

const root = document.getElementById('console');
if (root) createRoot(root).render(<App />);
