<!-- @component A lantern, 1:2, that hangs from the top of its box and glows beyond it. -->
<script lang="ts">
  import { mirrored } from "../draw";
  import Picture from "../Picture.svelte";

  const id = $props.id();
</script>

<Picture viewBox="-50 0 100 200" anchor="top" spill>
  <radialGradient id="{id}-glow">
    <stop stop-color="#ffe29a" stop-opacity="0.8" />
    <stop offset="0.35" stop-color="#ffc566" stop-opacity="0.3" />
    <stop offset="1" stop-color="#ffb347" stop-opacity="0" />
  </radialGradient>
  <circle cy="134" r="125" fill="url(#{id}-glow)" />
  <g stroke="#2e1a0d" stroke-width="1.6">
    <path d="M0 0V44" stroke-width="4.5" stroke-dasharray="6 6" />
    <path d={mirrored("M0 0L0 46C22 46 32 70 32 100")} fill="none" stroke-width="2.2" />
    <path d={mirrored("M14 92Q33 90 33 108L33 150Q33 166 22 170")} fill="none" stroke-width="7.5" />
    <path
      d={mirrored("M14 92Q33 90 33 108L33 150Q33 166 22 170")}
      fill="none"
      stroke="#b23a2a"
      stroke-width="4.5"
    />
    <path d={mirrored("M0 104L14 104C28 124 28 146 15 162L0 162")} fill="#ffe7a3" />
    <path d="M0 118C12 136 10 152 0 153C-10 152 -12 136 0 118Z" fill="#f7a72e" stroke="none" />
    <path d="M0 132C6 142 5 151 0 152C-5 151 -6 142 0 132Z" fill="#fffdf0" stroke="none" />
    <path d={mirrored("M0 74Q14 74 17 82L11 84L13 97L20 105L0 105")} fill="#b23a2a" />
    <path d={mirrored("M0 159L17 159L19 167Q29 169 29 178L29 186L32 191L0 191")} fill="#b23a2a" />
    <path d="M-21 175V184M-6 87V97" stroke="#f0957a" stroke-width="3" />
    <circle cy="176" r="4" fill="#e0a93b" />
  </g>
</Picture>
