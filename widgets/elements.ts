import { registerElements } from '../shared/element/register';
import { WIDGETS } from './all';

registerElements(WIDGETS);
