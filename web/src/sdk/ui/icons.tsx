/** Strokes on a 24 by 24 grid. */
const strokes = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  skip: "M6 6v12l9-6zM18 6v12",
  shuffle: "M20 11a8 8 0 0 0-14.5-4M4 4v4h4M4 13a8 8 0 0 0 14.5 4M20 20v-4h-4",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  key: "M8 20a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9M11.5 12L20 3.5M16.5 7l3 3",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7v5l3.5 2",
  crown: "M4 8l4.5 4L12 5l3.5 7L20 8l-1.5 10h-13z",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3.5 5.5",
  link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6l1-1",
  target: "M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14M12 2v6M12 16v6M2 12h6M16 12h6",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  chart: "M6 20v-7M12 20V4M18 20V9",
  pulse: "M2 12h5l3-8 4 16 3-8h5",
  exit: "M10 4H5v16h5M15 8l4 4-4 4M19 12H10",
  alert: "M12 3.5l9.5 16.5h-19zM12 10v4M12 17v.1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5",
  mouse: "M6 9a6 6 0 0 1 12 0v6a6 6 0 0 1-12 0zM12 7v4",
  tick: "M4.5 12.5l5 5 10-11",
  dash: "M6 12h12",
  chevron: "M9 5l7 7-7 7",
  cross: "M6 6l12 12M18 6L6 18",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  chat: "M4 5h16v11H11l-4.5 4v-4H4z",
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4q0 5 4 5.5M16.5 6H20q0 5-4 5.5M12 14.5V20M8 20h8",
  gamepad: "M7 7h10q4 0 5 9 0 4-3.5 2.5L16 16H8l-2.5 2.5Q2 20 2 16q1-9 5-9M8 10v3M6.5 11.5h3M16 11.5h.1",
  fire: "M9 18v-7q0-5 3-8 3 3 3 8v7zM9 11h6M8.5 21h7",
  jump: "M6 10l6-6 6 6M12 4v12M6 20.5h12",
  crouch: "M6 10l6 6 6-6M12 4v12M6 20.5h12",
  sprint: "M6 12l6-6 6 6M6 19l6-6 6 6",
  reload: "M19.5 13a7.5 7.5 0 1 1-2.5-6.5L19.5 9M19.5 4v5h-5",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  knife: "M8.5 13.5L20 3q1 8-8 14zM6.5 11.5l7 7M9 16l-5 5",
  grenade: "M11 21a6 6 0 1 0 0-12 6 6 0 0 0 0 12M9 9V5h4v4M13 5q6 0 7 7",
  smoke: "M7 18a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.7-1 4.5 4.5 0 0 1-.2 9z",
  bolt: "M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z",
  star: "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.9l6-.8z",
  shield: "M12 3l7.5 3v6q0 6.5-7.5 9-7.5-2.5-7.5-9V6z",
  radar: "M12 3a9 9 0 1 0 9 9M12 7.5a4.5 4.5 0 1 0 4.5 4.5M12 12l6.5-6.5",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
  send: "M21 3L3 10.5l7 3.5 3.5 7zM21 3L10 14",
  wave: "M8 13V6a1.5 1.5 0 0 1 3 0v5V4.5a1.5 1.5 0 0 1 3 0V11 6a1.5 1.5 0 0 1 3 0v6-3a1.5 1.5 0 0 1 3 0v5q0 7-6.5 7Q9 21 7 17l-3-4.5q2-2 4 .5",
  thumb: "M3 11h4v9H3zM7 11l4-7.5q3.5 0 2.5 6H21l-2 10.5H7",
  laugh: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M8 13.5a4 4 0 0 0 8 0zM9 9v.5M15 9v.5",
  gasp: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 17a2 2 0 1 0 0-4 2 2 0 0 0 0 4M9 9v.5M15 9v.5",
  heart: "M12 20l-7.5-7.5A4.8 4.8 0 0 1 12 6.5a4.8 4.8 0 0 1 7.5 6z",
  pin: "M12 21.5L6.5 13.5a6.7 6.7 0 1 1 11 0zM12 9.5v.1",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  pistol: "M3 7h18v4.5h-9L10 19H5l2-7.5H3z",
} as const;

export type IconName = keyof typeof strokes;

/** Decoration, unless it has a label. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={strokes[name]} />
    </svg>
  );
}

/** The name, drawn rather than set, so that it looks the same whatever fonts the system has. */
export function Logo() {
  const letters = "M8 31l22 55 22-55M156 8v78M186 8v78M215 59h56a28 28 0 1 0-9 21M295 31l22 55M339 31l-27 69q-4 9-14 9";
  return (
    <svg class="logo" viewBox="4 -4 356 128" role="img" aria-label="Volley">
      <g transform="translate(12) skewX(-7)">
        <path class="logo-shade" d={letters} transform="translate(0 4)" />
        <circle class="logo-ball-shade" cx="99" cy="63" r="36" />
        <path class="logo-letters" d={letters} />
        <circle class="logo-ball" cx="99" cy="59" r="36" />
        <path class="logo-shine" d="M79 54a20 20 0 0 1 14-14" />
      </g>
    </svg>
  );
}
