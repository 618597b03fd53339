<!-- @component Quincy's shoulders: a striped shirt, a shopkeeper's apron and a bow tie. -->
<script lang="ts">
  import { mirrored } from "../draw";
</script>

<g stroke="#2e1a0d" stroke-width="2.2">
  <path d={mirrored("M0 54L50 56C96 64 116 92 122 142L0 142")} fill="#f5ead0" />
  <path
    d={mirrored("M72 64Q82 100 80 140M86 72Q96 104 95 140M100 86Q108 112 109 140")}
    fill="none"
    stroke="#7fa0bd"
    stroke-width="3.4"
  />
  <path
    d={mirrored("M104 90Q118 112 121 140L106 140Q110 114 104 90Z")}
    fill="#6b4223"
    opacity="0.2"
    stroke="none"
  />
  <path d={mirrored("M44 56L62 60L62 112L44 112Z")} fill="#962e21" />
  <path d="M-66 106Q0 112 66 106L72 142H-72Z" fill="#b23a2a" />
  <path
    d="M-60 140L-57 114Q0 119 57 114L60 140"
    fill="none"
    stroke="#f0b58a"
    stroke-width="1.3"
    stroke-dasharray="4 4"
  />
  <circle cx="-53" cy="108" r="6" fill="#eebb4d" stroke-width="1.6" />
  <circle cx="53" cy="108" r="6" fill="#eebb4d" stroke-width="1.6" />
  <path d={mirrored("M0 86L24 100L42 66L0 66")} fill="#fffaf0" stroke-width="1.6" />
  <path d="M-76 60Q0 122 76 60Z" fill="#2e1a0d" opacity="0.22" stroke="none" />
  <path
    d={mirrored("M0 93C10 84 22 78 31 79C36 88 36 100 31 108C22 108 10 102 0 93Z")}
    fill="#2f6cae"
  />
  <path d={mirrored("M8 92L20 88M8 95L20 99")} stroke="#173b63" stroke-width="1.8" />
  <path
    d={mirrored("M27 86L27 86M29 95L29 95M25 102L25 102M17 85L17 85")}
    stroke="#f6ecd3"
    stroke-width="3"
  />
  <rect x="-7" y="85" width="14" height="16" rx="5" fill="#24568c" />
</g>
