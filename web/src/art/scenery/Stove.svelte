<!-- @component A pot-bellied stove, 1:2, that stands on the bottom of its box with its pipe running up out of it. -->
<script lang="ts">
  import { mirrored } from "../draw";
  import Picture from "../Picture.svelte";

  const id = $props.id();
</script>

<Picture viewBox="-60 0 120 240" anchor="bottom" spill>
  <linearGradient id="{id}-iron" gradientUnits="userSpaceOnUse" x1="-50" x2="50">
    <stop stop-color="#2a2726" />
    <stop offset="0.3" stop-color="#59524d" />
    <stop offset="1" stop-color="#1d1a19" />
  </linearGradient>
  <radialGradient id="{id}-fire" cy="0.9" r="0.9">
    <stop stop-color="#fff0a8" />
    <stop offset="0.5" stop-color="#ffa132" />
    <stop offset="1" stop-color="#c73a18" />
  </radialGradient>
  <g fill="url(#{id}-iron)" stroke="#15100d" stroke-width="1.6">
    <path d="M-34 -999H-10V112H-34ZM-36 40H-8V46H-36Z" />
    <path d={mirrored("M22 218L38 218Q38 232 47 239L35 239Q26 232 22 218Z")} />
    <path d={mirrored("M0 116L32 116C34 130 50 142 50 166C50 188 36 200 31 212L0 212")} />
    <rect x="-46" y="108" width="92" height="9" rx="4" />
    <rect x="-41" y="210" width="82" height="10" rx="4" />
    <path
      d="M-36 131Q0 137 36 131M-36 201Q0 206 36 201"
      fill="none"
      stroke="#c9a25a"
      stroke-width="2.5"
    />
    <path d="M-23 188V162C-23 140 23 140 23 162V188Z" fill="url(#{id}-fire)" stroke-width="4" />
    <path d="M-11 149V188M0 146V188M11 149V188" stroke-width="3" />
    <circle cx="30" cy="170" r="3.2" fill="#e0a93b" />
    <path d="M8 86C6 66 34 66 32 86" fill="none" stroke-width="2.6" />
    <path d="M34 101Q44 99 44 86L50 84Q50 104 36 106ZM2 107C0 78 40 78 38 107Z" fill="#4d86b8" />
    <path d="M9 100Q9 92 14 90" fill="none" stroke="#cfe4f2" stroke-width="2.2" />
    <path
      d="M48 77C42 68 55 64 49 54C46 49 49 45 52 42"
      fill="none"
      stroke="#fff"
      stroke-width="4"
      opacity="0.3"
    />
  </g>
</Picture>
