// Headless browsers have no voices. These write down what they are asked to say.
globalThis.spoken = [];
globalThis.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(globalThis, "speechSynthesis", {
  value: {
    getVoices: () => [
      { name: "far away", lang: "en-US", localService: false, default: true },
      { name: "English", lang: "en-GB", localService: true },
      { name: "Spanish", lang: "es-ES", localService: true },
    ],
    speak(utterance) {
      if (utterance.text.trim())
        globalThis.spoken.push({ text: utterance.text, voice: utterance.voice.name });
      setTimeout(() => utterance.onend?.());
    },
    cancel() {},
    addEventListener() {},
  },
});
