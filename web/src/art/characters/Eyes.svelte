<!-- @component A pair of eyes and brows, 62 apart, that show a mood and blink while `motion` is on. -->
<script lang="ts">
  import type { Mood } from "./mood";

  interface Props {
    mood: Mood;
    motion: boolean;
    /** The colour of the brows. */
    brow: string;
    bushy?: boolean;
    lashes?: boolean;
  }
  const { mood, motion, brow, bushy = false, lashes = false }: Props = $props();

  type Eye = "open" | "smiling" | "squeezed" | "shut";
  /** One side of the face: the eye, the brow's rise, and its slant in degrees. */
  type Side = [Eye, number, number];
  const LOOKS: Record<Mood, { left: Side; right: Side; gaze: string }> = {
    idle: { left: ["open", 0, 4], right: ["open", 0, 4], gaze: "0 1.2" },
    thinking: { left: ["open", -4, -12], right: ["open", 9, 8], gaze: "3.5 -3" },
    pleased: { left: ["smiling", 4, 6], right: ["smiling", 4, 6], gaze: "0 0" },
    wince: { left: ["squeezed", -4, -14], right: ["open", 7, 24], gaze: "-1 1" },
    won: { left: ["smiling", 10, 8], right: ["smiling", 10, 8], gaze: "0 0" },
    lost: { left: ["open", 4, 24], right: ["open", 4, 24], gaze: "0 2" },
  };
  const LINES = {
    smiling: "M-13 5Q0 -14 13 5",
    squeezed: "M13 -8L-10 1L13 8",
    shut: "M-13 1Q0 11 13 1",
  };
  const BUSHY_BROW = "M-17 3C-21 -4 -10 -9 0 -8C9 -8 17 -3 23 4L15 3L17 7C6 1 -8 3 -17 3Z";
  const FINE_BROW = "M-12 4C-8 -4 8 -4 14 6C6 1 -4 1 -12 4Z";
  const look = $derived(LOOKS[mood]);

  // A timer, not a CSS animation: between blinks the browser has nothing to do.
  let blinking = $state(false);
  $effect(() => {
    if (!motion) return;
    const timer = setTimeout(
      () => (blinking = !blinking),
      blinking ? 130 : 2200 + 3500 * Math.random(),
    );
    return () => clearTimeout(timer);
  });
</script>

{#each [-1, 1] as side (side)}
  {const [resting, rise, slant] = $derived(side < 0 ? look.left : look.right)}
  {const eye = $derived(motion && blinking && resting === "open" ? "shut" : resting)}
  <g transform="translate({31 * side} -13)">
    {#if eye === "open"}
      <path d="M-14 2C-15 -19 15 -19 14 2C13 17 -13 17 -14 2Z" fill="#fffaf0" />
      <g transform="translate({look.gaze}) translate({-side} 0)">
        <circle r="11.8" fill="#5c3214" />
        <circle r="8.6" cy="-0.8" fill="#170c05" />
        <circle cx="-3.8" cy="-4.4" r="3.6" fill="#fff" />
        <circle cx="4" cy="4" r="1.6" fill="#fff" opacity="0.8" />
      </g>
      <path
        d="M-14 1C-14 -17 12 -18 15 0L17 1"
        transform="scale({side} 1)"
        fill="none"
        stroke="#2e1a0d"
        stroke-width="3.8"
      />
    {:else}
      <path
        d={LINES[eye]}
        transform="scale({side} 1)"
        fill="none"
        stroke="#24130a"
        stroke-width="5"
      />
    {/if}
    {#if lashes && eye !== "squeezed"}
      <path
        d={eye === "open" ? "M14 -3L21 -7M11 -8L17 -14" : "M11 2L19 0"}
        transform="scale({side} 1)"
        stroke="#24130a"
        stroke-width="2.6"
      />
    {/if}
    <path
      class={{ motion }}
      style:transform="scale({side}, 1) translate(2px, {-31 - rise}px) rotate({slant}deg)"
      d={bushy ? BUSHY_BROW : FINE_BROW}
      fill={brow}
    />
  </g>
{/each}

<style>
  .motion {
    transition: transform 0.25s ease-out;
  }
</style>
