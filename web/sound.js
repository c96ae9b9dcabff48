// One audio context for SDL's effects and for the music: the other half of `sounds/music.py`.
// The music is no audio element, because an iPhone ignores an element's volume and may never load it.
"use strict";

Object.assign(window.tavern, (() => {
  const Context = window.AudioContext;
  let context = null, gain = null, source = null;
  let volume = 0, tunes = 0;

  function shared() {
    if (!context || context.state === "closed") {
      context = new Context();
      gain = new GainNode(context, { gain: volume });
      gain.connect(context.destination);
    }
    return context;
  }

  function wake() {
    if (context && !document.hidden && context.state !== "closed") context.resume().catch(() => {});
  }

  async function playTune(base64) {
    const tune = ++tunes;
    source?.stop();
    const buffer = await shared().decodeAudioData(tavern.bytesOf(base64).buffer);
    if (tune !== tunes) return;
    source = new AudioBufferSourceNode(context, { buffer, loop: true });
    source.connect(gain);
    source.start();
  }

  // SDL asks for its context long after the first tap, when an iPhone would no longer start a new one.
  window.AudioContext = function () {
    return shared();
  };
  for (const kind of ["click", "pointerup", "touchend", "keydown"]) {
    addEventListener(kind, () => (shared(), wake()), true);
  }

  // A hidden tab runs no frames. On its return the game has one first, in case it has been displaced.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) context?.suspend().catch(() => {});
    else requestAnimationFrame(wake);
  });

  return {
    playTune: (base64) => void playTune(base64).catch(console.warn), // Safari reads Ogg only from 18.4
    musicVolume(share) {
      volume = share;
      if (gain) gain.gain.value = share;
    },
  };
})());
