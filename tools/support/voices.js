// A stand-in for a browser's speech. `spoken` lists what it was given, as [text, pitch, voice].
// Each utterance ends at once, unless `speechSynthesis.stalls` is set: then only `finish` ends it.

{
  const voice = (name, lang, localService = true) => ({ name, voiceURI: name, lang, localService });
  const synthesis = Object.assign(new EventTarget(), {
    voices: [voice("far", "en-GB", false), voice("near", "en-US"), ...["tr_TR", "ar", "hi-IN"].map((tag) => voice(tag, tag))],
    stalls: false,
    current: null,
    getVoices: () => synthesis.voices,
    speak(utterance) {
      if (!utterance.text) return;
      globalThis.spoken.push([utterance.text, utterance.pitch, utterance.voice.name]);
      synthesis.current = utterance;
      if (!synthesis.stalls) setTimeout(() => synthesis.current === utterance && synthesis.finish());
    },
    finish() {
      const ended = synthesis.current;
      synthesis.current = null;
      ended?.onend?.();
    },
    cancel() {
      const ended = synthesis.current;
      synthesis.current = null;
      ended?.onerror?.({ error: "interrupted" });
    },
  });
  Object.defineProperty(globalThis, "speechSynthesis", { value: synthesis, configurable: true });
  globalThis.spoken = [];
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}
