/** The key code of every key that an input method has used. */
const usedByInputMethod = 229;

/**
 * Keeps the Enter that accepts a composed word, and the Escape that drops it, from also sending or closing its field.
 * Safari reports those keys after the composition has ended, so only their key code tells them apart.
 */
export function guardComposition(root: EventTarget, signal?: AbortSignal): void {
  const down = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    if (!event.isComposing && event.keyCode !== usedByInputMethod) return;
    event.stopPropagation();
    // A form would submit itself.
    if (!event.isComposing) event.preventDefault();
  };
  root.addEventListener("keydown", down as EventListener, { signal, capture: true });
}
