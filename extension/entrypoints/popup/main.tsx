import { mount } from '../../ui/mount';
import { Popup } from './Popup';

mount(<Popup />, 'html body { width: 420px; height: 580px }');
