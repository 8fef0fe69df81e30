import { browser } from '@wxt-dev/browser';
import { mount } from '../../ui/mount';
import { Popup } from './Popup';

// Firefox would leave the popup open over the tab that a link in it has opened. As a page, it has a tab of its own.
void browser.tabs.getCurrent().then((own) => own ?? browser.tabs.onActivated.addListener(() => close()));
mount(<Popup />, 'html body { width: 420px; height: 580px }');
