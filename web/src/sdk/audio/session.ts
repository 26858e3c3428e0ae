/** Only Safari has it. */
interface WithAudioSession {
  audioSession?: { type: string };
}

let held = false;

/**
 * An iPhone's silent switch mutes Web Audio unless the page asks to be treated as a media player. That also pauses the
 * player's own music, so ask only while there is something to hear. A type that the document around has set is left alone.
 */
export function holdAudioSession(wanted: boolean): void {
  const { audioSession } = navigator as WithAudioSession;
  if (audioSession?.type !== (held ? "playback" : "auto")) return;
  held = wanted;
  audioSession.type = wanted ? "playback" : "auto";
}
