import { render } from 'preact';
import { App } from './app.js';

// A double click counts as one. Its second half would land on whatever the first has put under the pointer.
let firstTarget: EventTarget | null = null;
addEventListener(
  'click',
  (event) => {
    if (event.detail < 2) firstTarget = event.target;
    else if (event.target !== firstTarget || !(event.target as Element).closest('input, label, .pager')) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

render(<App />, document.body);
