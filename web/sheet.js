// A sheet over the game, with the browser's own controls on it. The game acts a frame after a tap, and by then
// WebKit no longer lets it copy, pick a file or open a tab. A tap on this sheet does those at once.
"use strict";

Object.assign(window.tavern, (() => {
  const LOOK = "background: #fcf2d8; color: #22120e; font: 18px Display, Georgia, serif; border: 2px solid; border-radius: 9px;";
  const BUTTON = `${LOOK} min-height: 48px; padding: 0 28px; margin: 10px 8px 0 0; background: #facc54;`;

  function make(tag, style, facts, ...children) {
    const element = Object.assign(document.createElement(tag), facts);
    element.style.cssText = style;
    element.append(...children);
    return element;
  }

  // `action` is the button's. The sheet closes if that returns true.
  function sheet(text, label, action, ...contents) {
    const dialog = make("dialog", `${LOOK} width: min(80vw, 560px);`, { onclose: () => dialog.remove() },
      make("p", "margin-top: 0;", {}, text),
      ...contents,
      make("button", BUTTON, { onclick: () => action() && dialog.close() }, label),
      make("button", BUTTON, { onclick: () => dialog.close() }, "Close"));
    for (const kind of ["keydown", "keypress", "mouseup"]) { // or SDL would take them
      dialog.addEventListener(kind, (event) => event.stopPropagation());
    }
    document.body.append(dialog);
    dialog.showModal();
    return dialog;
  }

  return { make, sheet };
})());
