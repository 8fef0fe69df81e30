/** Defines the elements where the widgets' kit is already loaded: in the console, and in `merlon/react`. */
import { shapeOf } from '../shared/element/composition';
import { registerElements } from '../shared/element/register';
import { WIDGETS } from './all';
import { draw } from './kit';

registerElements(WIDGETS.map(shapeOf), draw);
