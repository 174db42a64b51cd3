/** Read-aloud, with this device's own voices: others would send the words to another site. */
import { skippable } from './motion.svelte';

const synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
// Asking once starts the browser loading its voices.
synthesis?.getVoices();

function voice(): SpeechSynthesisVoice | undefined {
  const english = synthesis?.getVoices().filter((one) => one.localService && one.lang.startsWith('en')) ?? [];
  return (
    english.find((one) => one.default) ?? english.find((one) => one.lang === navigator.language) ?? english[0]
  );
}

export const canSpeak = () => voice() !== undefined;

export function stopSpeaking(): void {
  synthesis?.cancel();
}

/** Says the words after any that are being said. Resolves when they are over or skipped. */
export async function speak(words: string): Promise<void> {
  if (!words || !canSpeak()) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = voice() ?? null;
  await skippable((done) => {
    utterance.onend = utterance.onerror = done;
    // Some browsers never say that they have finished.
    setTimeout(done, 2000 + words.length * 100);
    synthesis?.speak(utterance);
  }, stopSpeaking);
}
