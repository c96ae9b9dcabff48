// Copying and pasting. itch.io's frame forbids `navigator.clipboard`, which could not answer at once anyway.
"use strict";

Object.assign(window.tavern, (() => {
  const LOOK = "background: #fcf2d8; color: #22120e; font: 18px Georgia, serif; border: 2px solid; border-radius: 9px;";
  const BUTTON = `${LOOK} min-height: 48px; padding: 0 28px; margin: 10px 8px 0 0; background: #facc54;`;
  let pasted = "";

  function make(tag, style, facts, ...children) {
    const element = Object.assign(document.createElement(tag), facts);
    element.style.cssText = style;
    element.append(...children);
    return element;
  }

  // The text is copied from a sheet, which stays up only if the browser refuses.
  function copy(text) {
    const field = make("textarea", `${LOOK} width: 100%; height: 40vh; box-sizing: border-box; font-size: 16px;`, {
      value: text, readOnly: true, ariaLabel: "The text to copy",
    });
    const sheet = make("dialog", `${LOOK} width: min(80vw, 560px);`, { onclose: () => sheet.remove() },
      make("p", "margin-top: 0;", {}, "The browser did not let the game copy this. Press Copy, or select the text."),
      field,
      make("button", BUTTON, { onclick: attempt }, "Copy"),
      make("button", BUTTON, { onclick: () => sheet.close() }, "Close"));

    function attempt() {
      field.focus();
      field.setSelectionRange(0, field.value.length);
      const copied = document.execCommand("copy");
      if (copied) sheet.close();
      return copied;
    }

    for (const kind of ["keydown", "keypress", "mouseup"]) { // or SDL would take them
      sheet.addEventListener(kind, (event) => event.stopPropagation());
    }
    document.body.append(sheet);
    sheet.showModal();
    return attempt();
  }

  addEventListener("paste", (event) => (pasted = event.clipboardData.getData("text").slice(0, 1000)), true);

  return {
    copy: (json) => copy(JSON.parse(json)),
    pasted() {
      const text = pasted;
      pasted = "";
      return tavern.toPython(text);
    },
  };
})());
