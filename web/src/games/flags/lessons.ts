/** What the course teaches on the way to each gate, in the order of the core's lessons. */
export interface Lesson {
  title: string;
  /** The action whose binding the advice names. */
  action: string;
  advice(binding: string): string;
}

export const lessons: readonly Lesson[] = [
  { title: "Sprint", action: "sprint", advice: (key) => `Hold ${key} as you run. Speed builds for a second.` },
  { title: "Jump", action: "jump", advice: (key) => `Press ${key} at the striped edge.` },
  { title: "Double jump", action: "jump", advice: (key) => `Jump, then press ${key} again in the air.` },
  { title: "Slide", action: "crouch", advice: (key) => `Press ${key} at a sprint to slide under the sign.` },
  { title: "Climb", action: "jump", advice: (key) => `Press ${key} at a ledge, and keep going forward.` },
  { title: "Dash", action: "dash", advice: (key) => `Jump, then press ${key} or tap forward twice.` },
  { title: "Wall run", action: "jump", advice: (key) => `Press ${key} beside the yellow wall, and hold forward.` },
  { title: "Wall kick", action: "jump", advice: (key) => `Run the wall, press ${key} to kick off it, then dash.` },
  { title: "Tackle", action: "tackle", advice: (key) => `Press ${key} to tackle the dummy and stop the clock.` },
];
