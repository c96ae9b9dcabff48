// Copying and pasting. itch.io's frame forbids `navigator.clipboard`, which could not answer at once anyway.
"use strict";

Object.assign(window.tavern, (() => {
  const FIELD = "width: 100%; height: 40vh; box-sizing: border-box; font-size: 16px;";
  let pasted = "";

  // The text is copied from a sheet, which stays up only if the browser refuses.
  function copy(text) {
    const field = tavern.make("textarea", FIELD, { value: text, readOnly: true, ariaLabel: "The text to copy" });

    function attempt() {
      field.focus();
      field.setSelectionRange(0, field.value.length);
      return document.execCommand("copy");
    }

    const sheet = tavern.sheet("Not copied yet: this browser needs one more press.", "Copy", attempt, field);
    const copied = attempt();
    if (copied) sheet.close();
    return copied;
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
